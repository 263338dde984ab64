import type { Sleep } from './clock.ts';
import type { Exit, Output } from './exit.ts';
import type { Workspace } from './workspace.ts';

/** What a program such as `git` or `rg` is given each time that the shell runs it. */
export interface Invocation {
  args: string[];
  cwd: string;
  /** The exported variables. */
  env: ReadonlyMap<string, string>;
  stdin: string;
  signal: AbortSignal;
  /** A program must wait only through this, or the virtual clock will think that it is busy. */
  sleep: Sleep;
  /** Shows output before the program ends, as a server must. Its `Exit` must still include it. */
  streamOutput(output: Output): void;
  workspace: Workspace;
}

export type Program = (invocation: Invocation) => Promise<Exit>;
