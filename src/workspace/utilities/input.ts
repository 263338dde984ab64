import { resolve } from 'pathe';
import { decode } from './bytes.ts';
import { CommandError } from './errors.ts';
import type { UtilityCall } from './utility.ts';

export const STDIN = '-';

/** Either a file's text, or the system's words for why it cannot be read. */
export type Input = { text: string; problem?: undefined } | { text?: undefined; problem: string };

/** Reads a file that the command line names, or standard input for `-`. */
export function readInput({ cwd, devices, stdin, workspace }: UtilityCall, name: string): Input {
  const path = resolve(cwd, name);
  const bytes = name === STDIN ? stdin() : devices.get(path);
  if (bytes) return { text: decode(bytes) };

  const kind = name === '' ? undefined : workspace.files.stat(path)?.kind;
  if (!kind) return { problem: 'No such file or directory' };
  if (kind === 'directory') return { problem: 'Is a directory' };
  if (name.endsWith('/')) return { problem: 'Not a directory' };
  return { text: decode(workspace.files.read(path)) };
}

/** Reads a file without which the command cannot go on. */
export function requireInput(call: UtilityCall, name: string): string {
  const { text, problem } = readInput(call, name);
  if (text === undefined) throw new CommandError(`${name}: ${problem}`, 2);
  return text;
}

export const isDirectory = ({ cwd, workspace }: UtilityCall, name: string) =>
  workspace.files.stat(resolve(cwd, name))?.kind === 'directory';

/** Adds an entry to a directory's name as it was typed. An empty name is the working directory. */
export const childOf = (directory: string, entry: string) =>
  directory === '' ? entry : `${directory.replace(/\/$/, '')}/${entry}`;
