import { allOperands, readArguments, type Option } from '../../shell-syntax/arguments.ts';
import type { WorkingDirectory } from './working-directory.ts';

const TAKES_VALUE = new Set(
  `-A -B -C -E -M -T -d -e -f -g -j -m -r -t --after-context --before-context --color --colors
  --context --context-separator --dfa-size-limit --encoding --engine --field-context-separator
  --field-match-separator --file --generate --glob --hostname-bin --hyperlink-format --iglob
  --ignore-file --max-columns --max-count --max-depth --max-filesize --maxdepth --path-separator
  --pre --pre-glob --regex-size-limit --regexp --replace --sort --sortr --threads --type --type-add
  --type-clear --type-not`.split(/\s+/),
);
const TAKES_PATH = ['-f', '--file', '--ignore-file'];
const TAKES_GLOB = ['-g', '--glob', '--iglob'];
/** With one of these, the first operand is a path and not the pattern. */
const REPLACES_PATTERN = ['-e', '--regexp', '-f', '--file', '--files', '--type-list'];
const STDIN = '-';

/**
 * Rewrites rg's arguments for its WebAssembly build, which has no working directory and cannot tell
 * that its input is a pipe. Every path becomes absolute, and what to search is always named.
 */
export function rewriteArguments(
  args: string[],
  directory: WorkingDirectory,
  piped: boolean,
): string[] {
  const parsed = readArguments(args, {
    valueKind: (flag) => (TAKES_VALUE.has(flag) ? 'required' : 'none'),
  });
  const { options } = parsed;
  const operands = allOperands(parsed);
  const has = (...flags: string[]) => options.some(({ flag }) => flags.includes(flag));
  const absolute = (path: string) => (path === STDIN ? path : directory.path(path));

  // If the pattern or an option's value is missing, let rg report that in its own words.
  const needsPattern = !has(...REPLACES_PATTERN);
  const lacksValue = options.some(
    ({ flag, value }) => TAKES_VALUE.has(flag) && value === undefined,
  );
  if (lacksValue || (needsPattern && operands.length === 0)) return args;

  function rewrite({ flag, value, attached }: Option): string[] {
    if (value === undefined) return [flag];
    if (!TAKES_VALUE.has(flag)) return [`${flag}=${value}`];
    // Unlike getopt, rg also accepts an equals sign after a short option, as in `-g=*.py`.
    const text = attached && !flag.startsWith('--') ? value.replace(/^=/, '') : value;
    if (TAKES_PATH.includes(flag)) return [flag, absolute(text)];
    return [flag, TAKES_GLOB.includes(flag) ? directory.glob(text) : text];
  }

  const pattern = needsPattern ? operands.splice(0, 1) : [];
  const paths = operands.length > 0 ? operands : [piped && !has('--files') ? STDIN : ''];
  return [...options.flatMap(rewrite), '--', ...pattern, ...paths.map(absolute)];
}
