import type { Sleep } from './clock.ts';
import type { Workspace } from './workspace.ts';

/** One start of a program that the workspace adds to the shell, such as `git` or `rg`. */
export interface Invocation {
  args: string[];
  cwd: string;
  /** The exported variables. */
  env: ReadonlyMap<string, string>;
  stdin: string;
  signal: AbortSignal;
  /** The only way to wait: `sleep(Infinity, signal)` waits to be stopped. */
  sleep: Sleep;
  /** Lets a program that runs for long show output now. Its `Exit` must still hold all of it. */
  preview(output: Output): void;
  workspace: Workspace;
}

export interface Output {
  stdout: string;
  stderr: string;
}

export interface Exit extends Output {
  exitCode: number;
}

export type Program = (invocation: Invocation) => Promise<Exit>;

export const concatenate = (outputs: Output[]): Output => ({
  stdout: outputs.map(({ stdout }) => stdout).join(''),
  stderr: outputs.map(({ stderr }) => stderr).join(''),
});
