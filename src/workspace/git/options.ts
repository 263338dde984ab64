import { fatal, GitError, notModelled } from './errors.ts';

/**
 * Each option's spellings, separated by spaces. `-m=` needs a value, `--pretty[=medium]` may have
 * one attached and otherwise has that default, and `-NUMBER=` stands for `-3` and the like.
 */
export type OptionTable<Name extends string> = Record<Name, string>;

export interface Options<Name extends string> {
  has(name: Name): boolean;
  /** The last value given. */
  value(name: Name): string | undefined;
  values(name: Name): string[];
  /** The last value given, which must be a whole number. */
  integer(name: Name): number | undefined;
  /** Arguments that are not options, up to `--`. */
  operands: string[];
  /** What follows `--`, if it was given. */
  paths?: string[];
}

/** Refuses any option that is not in the table, so that none is silently ignored. */
export function parseOptions<Name extends string>(
  command: string,
  args: string[],
  table: OptionTable<Name>,
): Options<Name> {
  const known = new Map(
    Object.entries<string>(table).flatMap(([name, spellings]) =>
      spellings.split(' ').map((spelling) => {
        const [, flag = '', takes, fallback = ''] = /^(.*?)(=|\[=(.*)\])?$/.exec(spelling) ?? [];
        return [flag, { name, takes, fallback }] as const;
      }),
    ),
  );
  const given: [name: string, value: string][] = [];
  const operands: string[] = [];
  const rest = [...args];

  function take(flag: string, attached?: string): void {
    const option = known.get(flag);
    if (!option) throw notModelled(`the option '${flag}' of 'git ${command}'`);
    if (!option.takes && attached !== undefined) {
      throw notModelled(`the option '${flag}=${attached}' of 'git ${command}'`);
    }
    const value = attached ?? (option.takes === '=' ? rest.shift() : option.fallback);
    if (value === undefined) {
      const kind = flag.startsWith('--') ? 'option' : 'switch';
      throw new GitError(`error: ${kind} \`${flag.replace(/^-+/, '')}' requires a value`, 129);
    }
    given.push([option.name, value]);
  }

  function takeCluster(letters: string): void {
    const [flag, others] = [`-${letters.charAt(0)}`, letters.slice(1)];
    if (known.get(flag)?.takes) return take(flag, others || undefined);
    take(flag);
    if (others) takeCluster(others);
  }

  let arg: string | undefined;
  while ((arg = rest.shift()) !== undefined && arg !== '--') {
    const [, long, attached] = /^(--[^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
    if (long) take(long, attached);
    else if (/^-\d+$/.test(arg) && known.has('-NUMBER')) take('-NUMBER', arg.slice(1));
    else if (/^-./.test(arg)) takeCluster(arg.slice(1));
    else operands.push(arg);
  }

  const values = (name: Name) => given.filter(([key]) => key === name).map(([, value]) => value);
  return {
    operands,
    paths: arg === '--' ? rest : undefined,
    values,
    has: (name) => values(name).length > 0,
    value: (name) => values(name).at(-1),
    integer(name) {
      const value = values(name).at(-1);
      if (value === undefined) return undefined;
      if (!/^\d+$/.test(value)) throw fatal(`'${value}': not a non-negative integer`);
      return Number(value);
    },
  };
}

/** For commands whose operands are all paths, with or without `--`. */
export const allOperands = ({ operands, paths = [] }: Options<never>) => [...operands, ...paths];
