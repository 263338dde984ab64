// Reads a program's options against a table of those that it supports. Any other option is an
// error, so that a program in the sandbox never silently ignores what it was asked to do.
import { readArguments, type Arguments, type ArgumentSyntax, type ValueKind } from './arguments.ts';

/**
 * The spellings of each option, separated by spaces, such as `{ message: '-m= --message=' }`.
 * `-m=` needs a value. `--pretty[=medium]` may have one attached, and otherwise has that default.
 * `-NUMBER=` stands for `-3` and the like.
 */
export type OptionTable<Name extends string> = Record<Name, string>;

export interface Options<Name extends string> extends Omit<Arguments, 'options'> {
  has(name: Name): boolean;
  /** The last value given. */
  value(name: Name): string | undefined;
  values(name: Name): string[];
  /** Every option in the order that it was typed, for the few whose order matters. */
  given: { name: string; value: string }[];
}

/** Each program words these errors in its own way. */
export interface OptionErrors {
  unknown(flag: string): Error;
  missingValue(flag: string): Error;
  unexpectedValue(flag: string, value: string): Error;
}

interface Spelling {
  name: string;
  kind: ValueKind;
  defaultValue: string;
}

export function readOptions<Name extends string>(
  args: readonly string[],
  table: OptionTable<Name>,
  errors: OptionErrors,
  { optionsFirst }: Pick<ArgumentSyntax, 'optionsFirst'> = {},
): Options<Name> {
  const spellings = spellingsByFlag(table);
  const valueKind = (flag: string) => spellings.get(flag)?.kind ?? 'none';
  const { options, ...operands } = readArguments(args, { valueKind, optionsFirst });

  const given = options.map(({ flag, value }) => {
    const spelling = spellings.get(flag);
    if (!spelling) throw errors.unknown(flag);
    if (spelling.kind === 'none' && value !== undefined) throw errors.unexpectedValue(flag, value);
    if (spelling.kind === 'required' && value === undefined) throw errors.missingValue(flag);
    return { name: spelling.name, value: value ?? spelling.defaultValue };
  });

  const values = (name: Name) =>
    given.filter((option) => option.name === name).map(({ value }) => value);
  return {
    ...operands,
    given,
    values,
    has: (name) => values(name).length > 0,
    value: (name) => values(name).at(-1),
  };
}

function spellingsByFlag(table: OptionTable<string>): Map<string, Spelling> {
  const spellings = new Map<string, Spelling>();
  for (const [name, list] of Object.entries(table)) {
    for (const text of list.split(' ')) {
      const [, flag = '', suffix, defaultValue = ''] = /^(.*?)(=|\[=(.*)\])?$/.exec(text) ?? [];
      const kind = !suffix ? 'none' : suffix === '=' ? 'required' : 'optional';
      spellings.set(flag, { name, kind, defaultValue });
    }
  }
  return spellings;
}
