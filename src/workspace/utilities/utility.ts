// A utility is a small command, such as `sort` or `sed`, that turns bytes into bytes and never
// waits. just-bash has its own of each, and these replace the ones that gave wrong results.
import type { Workspace } from '../workspace.ts';
import type { Printer } from './printer.ts';

export interface UtilityCall {
  name: string;
  args: string[];
  cwd: string;
  /** The exported variables. */
  env: ReadonlyMap<string, string>;
  /** Returns all of standard input. */
  stdin(): Uint8Array;
  /** The bytes behind each device that the arguments name, such as /dev/stdin or `<(sort a)`. */
  devices: ReadonlyMap<string, Uint8Array>;
  printer: Printer;
  workspace: Workspace;
}

/** Returns the exit status. */
export type Utility = (call: UtilityCall) => number | Promise<number>;
