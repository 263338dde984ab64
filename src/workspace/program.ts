import type { Sleep } from './clock.ts';
import type { Workspace } from './workspace.ts';

/** One start of a program that the workspace adds to the shell, such as `git` or `rg`. */
export interface Invocation {
  args: string[];
  cwd: string;
  env: ReadonlyMap<string, string>;
  stdin: string;
  signal: AbortSignal;
  /** The only way to wait: `sleep(Infinity, signal)` waits to be stopped. */
  sleep: Sleep;
  workspace: Workspace;
}

export interface Exit {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export type Program = (invocation: Invocation) => Promise<Exit>;
