// Translates the regular expressions of grep and sed into JavaScript's. In a basic one, `\+`, `\|`
// and `\(` are operators and the bare characters are not. An extended one has it the other way.
import { STRAY_BYTES } from '../bytes.ts';
import { BRACKETS, literal, PatternError, translateBrackets } from './brackets.ts';

/** JavaScript's `\w` and `\b` know only ASCII. */
export const WORD = '[\\p{L}\\p{Nd}_]';
const WORD_START = `(?<!${WORD})(?=${WORD})`;
const WORD_END = `(?<=${WORD})(?!${WORD})`;

const ATOMS = new Map(
  Object.entries({
    '.': `[^${STRAY_BYTES}]`,
    '\\w': WORD,
    '\\W': WORD.replace('[', '[^'),
    '\\s': '\\p{White_Space}',
    '\\S': '\\P{White_Space}',
    '\\<': `(?:${WORD_START})`,
    '\\>': `(?:${WORD_END})`,
    '\\b': `(?:${WORD_START}|${WORD_END})`,
    '\\B': `(?:(?!${WORD_START}|${WORD_END}))`,
    '\\`': '(?:(?<![^]))',
    "\\'": '(?:(?![^]))',
  }),
);

const TOKEN = new RegExp(`${BRACKETS.source}|\\{\\d*,?\\d*\\}|\\\\.?|.`, 'gsu');
const OPERATORS = /^[+?|(){}]$/;

/** Returns the source of a JavaScript expression, which needs the `u` flag. */
export function translatePosix(pattern: string, { extended }: { extended: boolean }): string {
  const tokens = (extended ? pattern : toExtended(pattern)).match(TOKEN) ?? [];
  // Each open group has a list of the pieces in it, and a repetition applies to the last piece.
  const outer: string[][] = [];
  let pieces: string[] = [];

  for (const token of tokens) {
    if (token === '(') {
      outer.push(pieces);
      pieces = [];
    } else if (token === ')' && outer.length > 0) {
      pieces = [...(outer.pop() ?? []), `(${pieces.join('')})`];
    } else if (/^([*+?]|\{.+\})$/.test(token)) {
      repeatLast(pieces, token.replace('{,', '{0,'));
    } else {
      pieces.push(translateToken(token));
    }
  }
  if (outer.length > 0) throw new PatternError('Unmatched ( or \\(');
  return pieces.join('');
}

/** The extra group keeps `.*?` greedy, as it is in POSIX, where `?` never means "lazy". */
function repeatLast(pieces: string[], repetition: string): void {
  const last = pieces.at(-1);
  if (last !== undefined && last !== '|') pieces.splice(-1, 1, `(?:${last})${repetition}`);
}

function translateToken(token: string): string {
  if (token === '[') throw new PatternError('Unmatched [, [^, [:, [., or [=');
  if (token === '\\') throw new PatternError('Trailing backslash');
  if (token.startsWith('[')) return translateBrackets(token);
  if (/^([|^$])$/.test(token)) return token;
  if (/^\\[1-9]$/.test(token)) return `(?:${token})`;
  return ATOMS.get(token) ?? [...token.replace(/^\\/, '')].map(literal).join('');
}

function toExtended(basic: string): string {
  const tokens = basic.match(new RegExp(`${BRACKETS.source}|\\\\.?|.`, 'gsu')) ?? [];
  const startsBranch = (index: number) => ['\\(', '\\|', undefined].includes(tokens[index - 1]);
  const endsBranch = (index: number) => ['\\)', '\\|', undefined].includes(tokens[index + 1]);
  if (
    tokens.filter((token) => token === '\\)').length >
    tokens.filter((token) => token === '\\(').length
  )
    throw new PatternError('Unmatched ) or \\)');

  const convert = (token: string, index: number) => {
    if (token.startsWith('\\') && OPERATORS.test(token.slice(1))) return token.slice(1);
    const followsAnchor = tokens[index - 1] === '^' && startsBranch(index - 1);
    const isOrdinary =
      OPERATORS.test(token) ||
      (token === '^' && !startsBranch(index)) ||
      (token === '$' && !endsBranch(index)) ||
      (token === '*' && (startsBranch(index) || followsAnchor));
    return isOrdinary ? `\\${token}` : token;
  };
  return tokens.map(convert).join('');
}
