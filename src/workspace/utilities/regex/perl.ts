// Translates the expressions of `grep -P`. JavaScript's are nearly the same, but it is stricter
// about escapes, and has no `\K`.
import { notModelled } from '../errors.ts';
import { literal, namedClass } from './brackets.ts';

/** An empty group with this name stands for `\K`, which moves the start of the match to itself. */
export const MATCH_START = 'matchStart';

const REPLACEMENTS = new Map(
  Object.entries({
    '\\K': `(?<${MATCH_START}>)`,
    '\\A': '^',
    '\\z': '$',
    '\\Z': '$',
    '\\h': '[ \\t]',
    '(?P<': '(?<',
    '.': '[^\\n]',
  }),
);
const TOKEN =
  /\[\^?\]?(?:\[:[a-z]+:\]|\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\.|\(\?P<|\{\d+,?\d*\}|[{}\].]/gsu;

const escapePunctuation = (text: string) =>
  text.replace(/\\(.)/gsu, (escape, character: string) =>
    /[a-z\d]/i.test(character) ? escape : literal(character),
  );

function translateToken(token: string): string {
  if (/^[{}\]]$/.test(token)) return literal(token);
  if (!token.startsWith('[')) return REPLACEMENTS.get(token) ?? escapePunctuation(token);
  return escapePunctuation(token)
    .replace(/^(\[\^?)\]/, '$1\\]')
    .replace(/\[:([a-z]+):\]/g, (_, name: string) => namedClass(name));
}

export function translatePerl(pattern: string): string {
  const source = pattern.replace(TOKEN, translateToken);
  try {
    return new RegExp(source, 'u').source;
  } catch {
    // There is no telling a mistake from a feature that only Perl has.
    throw notModelled(`the pattern '${pattern}'`);
  }
}
