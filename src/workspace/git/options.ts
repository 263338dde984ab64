import { readOptions, type Options, type OptionTable } from '../../shell-syntax/options.ts';
import { fatal, GitError, notModelled, USAGE_ERROR } from './errors.ts';

/** Reads a subcommand's options, and reports a mistake in git's own words. */
export function parseOptions<Name extends string>(
  command: string,
  args: string[],
  table: OptionTable<Name>,
): Options<Name> {
  const unsupported = (option: string) => notModelled(`the option '${option}' of 'git ${command}'`);
  return readOptions(args, table, {
    unknown: unsupported,
    unexpectedValue: (flag, value) => unsupported(`${flag}=${value}`),
    missingValue(flag) {
      const kind = flag.startsWith('--') ? 'option' : 'switch';
      const name = flag.replace(/^-+/, '');
      return new GitError(`error: ${kind} \`${name}' requires a value`, USAGE_ERROR);
    },
  });
}

/** An option's value as a whole number, or undefined if the option was not given. */
export function parseCount(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw fatal(`'${value}': not a non-negative integer`);
  return Number(value);
}
