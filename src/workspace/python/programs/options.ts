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

/** Each option's spellings, such as `-H --header`, ending in ` =` if it takes a value. */
type Spellings<Name extends string> = Record<Name, string>;

/** Reads arguments as getopt does (`-sS`, `-XPUT`, `--port=80`), and refuses unknown options. */
export function readOptions<Name extends string>(
  program: string,
  args: string[],
  spellings: Spellings<Name>,
) {
  const options: Partial<Record<Name, string[]>> = {};
  const operands: string[] = [];
  const unread = [...args];

  for (let arg = unread.shift(); arg !== undefined; arg = unread.shift()) {
    const [, flag, attached] = /^(--[^=]+|-[^-])(.*)$/s.exec(arg) ?? [];
    if (!flag) {
      operands.push(...(arg === '--' ? unread.splice(0) : [arg]));
      continue;
    }
    const names = Object.keys(spellings) as Name[];
    const name = names.find((it) => spellings[it].split(' ').includes(flag));
    if (!name) throw notModelled(program, `the option ${flag}`);

    const long = flag.startsWith('--');
    let value: string | undefined = '';
    if (spellings[name].endsWith('=')) value = attached ? attached.slice(+long) : unread.shift();
    else if (attached && long) throw new ProgramError(`${program}: option ${flag} takes no value`);
    else if (attached) unread.unshift(`-${attached}`);
    if (value === undefined) throw new ProgramError(`${program}: option ${flag} needs a value`);
    (options[name] ??= []).push(value);
  }
  return { options, operands };
}
