import { readOptions, type Options, type OptionTable } from '../../../shell-syntax/options.ts';

/** Ends a program with a message on stderr. */
export class ProgramError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

export const notModelled = (program: string, what: string, advice = '') =>
  new ProgramError(`${program}: ${what} is not modelled in this sandbox. ${advice}`.trimEnd());

/** Reads a program's options, and refuses any that the sandbox does not model. */
export function parseOptions<Name extends string>(
  program: string,
  args: string[],
  table: OptionTable<Name>,
): Options<Name> {
  return readOptions(args, table, {
    unknown: (flag) => notModelled(program, `the option ${flag}`),
    unexpectedValue: (flag) => new ProgramError(`${program}: option ${flag} takes no value`),
    missingValue: (flag) => new ProgramError(`${program}: option ${flag} needs a value`),
  });
}
