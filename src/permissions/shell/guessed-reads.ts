// Path rules usually apply only to the programs whose arguments are understood. Once reads are kept
// inside the working directories, the arguments of most other programs are taken for files that they
// read. So `make .env` then meets a `Read(.env)` denial. The caller checks which of the files exist.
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
