import type { OptionErrors } from '../../shell-syntax/options.ts';

/** Ends a command. The shell prints the message after the command's name. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The shell looks for these words, so that no redirect can hide a line that has them. */
export const NOT_MODELLED = 'is not modelled in this sandbox';

/** Its status is 2, because 1 is an answer from grep, diff and cmp. */
export const notModelled = (what: string) => new CommandError(`${what} ${NOT_MODELLED}`, 2);

/** The real program may well have an option that ours lacks, so that is not called a mistake. */
export const OPTION_ERRORS: OptionErrors = {
  unknown: (flag) => notModelled(`the option '${flag}'`),
  unexpectedValue: (flag, value) => notModelled(`the option '${flag}=${value}'`),
  missingValue: (flag) => new CommandError(`option '${flag}' requires an argument`, 2),
};

/** An option's value as a whole number, or undefined if the option was not given. */
export function wholeNumber(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw new CommandError(`invalid number '${value}'`, 2);
  return Number(value);
}
