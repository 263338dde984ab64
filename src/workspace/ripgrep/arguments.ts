import type { WorkingDirectory } from './working-directory.ts';

const SHORT_WITH_VALUE = /^(-[^-ABCEMTdefgjmrt]*([ABCEMTdefgjmrt]))=?(.+)?$/s;
const LONG = /^(--([^=]+))(?:=(.*))?$/s;
const LONG_WITH_VALUE = new Set(
  `after-context before-context color colors context context-separator dfa-size-limit encoding
  engine field-context-separator field-match-separator file generate glob hostname-bin
  hyperlink-format iglob ignore-file max-columns max-count max-depth max-filesize maxdepth
  path-separator pre pre-glob regex-size-limit regexp replace sort sortr threads type type-add
  type-clear type-not`.split(/\s+/),
);

const TAKES_PATH = ['f', 'file', 'ignore-file'];
const TAKES_GLOB = ['g', 'glob', 'iglob'];
/** With one of these, the first operand is a path and not the pattern. */
const REPLACES_PATTERN = ['e', 'regexp', 'f', 'file', 'files', 'type-list'];
const STDIN = '-';

interface Option {
  /** As typed, without its value: `--glob`, or `-ig` for `-i -g`. */
  flag: string;
  name: string;
  value?: string;
}

/** Names every path absolutely, and says what to search, since this build cannot detect a pipe. */
export function rewriteArguments(
  args: string[],
  directory: WorkingDirectory,
  piped: boolean,
): string[] {
  const { options, operands } = parse(args);
  const has = (...names: string[]) => options.some(({ name }) => names.includes(name));
  const absolute = (path: string) => (path === STDIN ? path : directory.path(path));

  const flags = options.flatMap(({ flag, name, value }) => {
    if (value === undefined) return flag;
    if (TAKES_PATH.includes(name)) return [flag, absolute(value)];
    return [flag, TAKES_GLOB.includes(name) ? directory.glob(value) : value];
  });
  // With no pattern, or an option that lacks its value, rg has the right words.
  const pattern = has(...REPLACES_PATTERN) ? [] : operands.splice(0, 1);
  const incomplete = options.some((option) => takesValue(option) && option.value === undefined);
  if (incomplete || (pattern.length === 0 && !has(...REPLACES_PATTERN))) return args;

  const paths = operands.length > 0 ? operands : [piped && !has('files') ? STDIN : ''];
  return [...flags, '--', ...pattern, ...paths.map(absolute)];
}

function takesValue({ flag, name }: Option): boolean {
  return LONG_WITH_VALUE.has(name) || SHORT_WITH_VALUE.test(flag);
}

function parse(args: string[]): { options: Option[]; operands: string[] } {
  const options: Option[] = [];
  const operands: string[] = [];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--') operands.push(...rest.splice(0));
    else if (arg === STDIN || !arg.startsWith('-')) operands.push(arg);
    else {
      const [, flag = arg, name = '', value] = LONG.exec(arg) ?? SHORT_WITH_VALUE.exec(arg) ?? [];
      const valued = takesValue({ flag, name });
      options.push(valued ? { flag, name, value: value ?? rest.shift() } : { flag: arg, name });
    }
  }
  return { options, operands };
}
