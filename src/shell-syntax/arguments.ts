// Splits a program's arguments into options and operands, by the conventions of getopt:
// `-la` is `-l -a`, a value may be attached (`-n5`, `--lines=5`) or follow (`-n 5`), and `--` ends
// the options. It accepts any option; options.ts adds checking against a table.

/**
 * How an option takes a value. A `required` value is attached or is the next argument. An
 * `optional` one must be attached, as in `--color=never`.
 */
export type ValueKind = 'none' | 'required' | 'optional';

/** The flag under which a bare number, as in `git log -3`, is reported. */
export const NUMBER_FLAG = '-NUMBER';

/** What differs from one program to the next. */
export interface ArgumentSyntax {
  valueKind(flag: string): ValueKind;
  /** Reads `-TERM` as one option, rather than as `-T -E -R -M`. */
  wholeWords?: boolean;
  /** Ends the options at the first operand, for a program such as `timeout` that runs another. */
  optionsFirst?: boolean;
}

export interface Option {
  /** The option with its dashes, such as `-n` or `--lines`. */
  flag: string;
  /** Undefined if none was given, which for a required value is the caller's error to report. */
  value?: string;
  /** Whether the value was in the same argument as the flag. */
  attached?: boolean;
}

export interface Arguments {
  options: Option[];
  /** The arguments that are not options, up to `--`. */
  operands: string[];
  /** The arguments after `--`, or undefined if there was no `--`. */
  afterDashes?: string[];
}

export function readArguments(args: readonly string[], syntax: ArgumentSyntax): Arguments {
  const options: Option[] = [];
  const operands: string[] = [];
  const unread = [...args];

  for (let arg = unread.shift(); arg !== undefined; arg = unread.shift()) {
    if (arg === '--') return { options, operands, afterDashes: unread };
    // A lone `-` is an operand, which usually means standard input.
    if (arg === '-' || !arg.startsWith('-')) {
      operands.push(arg, ...(syntax.optionsFirst ? unread.splice(0) : []));
      continue;
    }
    for (const option of optionsIn(arg, syntax)) {
      const needsNext = !option.attached && syntax.valueKind(option.flag) === 'required';
      options.push(needsNext ? { ...option, value: unread.shift() } : option);
    }
  }
  return { options, operands };
}

/** The operands on both sides of `--`, for a program that treats them alike. */
export function allOperands({ operands, afterDashes = [] }: Omit<Arguments, 'options'>): string[] {
  return [...operands, ...afterDashes];
}

/** The option, or the cluster of options, in one argument that starts with a dash. */
function* optionsIn(arg: string, { valueKind, wholeWords }: ArgumentSyntax): Generator<Option> {
  if (arg.startsWith('--') || wholeWords) {
    const [, flag = arg, value] = /^(--[^=]*)=(.*)$/s.exec(arg) ?? [];
    yield value === undefined ? { flag } : { flag, value, attached: true };
    return;
  }
  if (/^-\d+$/.test(arg) && valueKind(NUMBER_FLAG) !== 'none') {
    yield { flag: NUMBER_FLAG, value: arg.slice(1), attached: true };
    return;
  }
  for (let index = 1; index < arg.length; index++) {
    const [flag, rest] = [`-${arg.charAt(index)}`, arg.slice(index + 1)];
    if (rest && valueKind(flag) !== 'none') {
      yield { flag, value: rest, attached: true };
      return;
    }
    yield { flag };
  }
}
