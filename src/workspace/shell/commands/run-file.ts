import { defineCommand, type Command } from 'just-bash/browser';
import { basename, resolve } from 'pathe';
import { CANNOT_RUN, exitWith, NOT_FOUND } from '../../exit.ts';
import { RUN_FILE, runCommand } from './run-command.ts';

const SYSTEM_PROGRAM = /^(\/usr)?\/bin\//;

/** Runs a file with the program that its `#!` line names, or else with bash. */
export const runFile: Command = defineCommand(RUN_FILE, async ([name = '', ...args], context) => {
  const path = resolve(context.cwd, name);
  const stat = await context.fs.stat(path).catch(() => undefined);
  if (!stat) return exitWith(NOT_FOUND, `bash: ${name}: No such file or directory\n`);
  if (stat.isDirectory) return exitWith(CANNOT_RUN, `bash: ${name}: Is a directory\n`);
  if (!(stat.mode & 0o111)) return exitWith(CANNOT_RUN, `bash: ${name}: Permission denied\n`);

  if (SYSTEM_PROGRAM.test(name)) return runCommand(context, [basename(name), ...args]);
  const firstLine = /^#!(.*)/.exec(await context.fs.readFile(path))?.[1] ?? 'bash';
  const [interpreter = '', ...options] = firstLine.trim().split(/\s+/);
  return runCommand(context, [basename(interpreter), ...options, name, ...args]);
});
