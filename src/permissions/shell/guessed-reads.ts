// Path rules usually apply only to the programs whose arguments are understood. Once reads are kept
// inside the working directories, any argument of any other program is taken for a file that it
// reads, provided that the file exists. So `make .env` then meets a `Read(.env)` denial.
import type { PolicyContext } from '../context.ts';
import { usedTo, type NamedFile } from '../programs/program.ts';
import { unwrap, type Command } from './command.ts';

export function guessedReads(command: Command, { settings }: PolicyContext): NamedFile[] {
  if (!settings.switches.blockReadsOutsideWorkingDirectories) return [];
  const { program, args } = unwrap(command, 'paths');
  const suspects = program.suspectArguments?.(args) ?? (program.files ? [] : args);
  return usedTo('read', suspects.map(valueIn).filter(Boolean));
}

/** `--file=.env`, `FILE=.env` and `-f.env` all give `.env`. A bare option gives nothing. */
const valueIn = (arg: string) => arg.replace(/^([^=]*=|--.*|-.?)/, '');
