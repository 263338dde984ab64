import { readOptions, type Options, type OptionTable } from '../../shell-syntax/options.ts';
import { fatal, GitError, notModelled, USAGE_ERROR } from './errors.ts';

export interface GitOptions<Name extends string> extends Options<Name> {
  /** The arguments as they were given, for the checks that depend on their order. */
  args: string[];
}

/** Reads a subcommand's options, and reports a mistake in git's own words. */
export function parseOptions<Name extends string>(
  command: string,
  args: string[],
  table: OptionTable<Name>,
): GitOptions<Name> {
  const unsupported = (option: string) => notModelled(`the option '${option}' of 'git ${command}'`);
  const options = readOptions(args, table, {
    unknown: unsupported,
    unexpectedValue: (flag, value) => unsupported(`${flag}=${value}`),
    missingValue(flag) {
      const kind = flag.startsWith('--') ? 'option' : 'switch';
      const name = flag.replace(/^-+/, '');
      return new GitError(`error: ${kind} \`${name}' requires a value`, USAGE_ERROR);
    },
  });
  return { ...options, args };
}

/** Where git stops reading options at some operand, an option that follows it is a mistake. */
export function checkNoOptionAfter(args: string[], operand: string | undefined): void {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const start = operand === undefined ? end : args.lastIndexOf(operand, end);
  const late = args.slice(start + 1, end).find((arg) => arg.startsWith('-'));
  if (late) throw fatal(`option '${late}' must come before non-option arguments`);
}

/** An option's value as a whole number, or undefined if the option was not given. */
export function parseCount(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw fatal(`'${value}': not a non-negative integer`);
  return Number(value);
}
