// Translates a POSIX bracket expression, such as `[^[:space:]a-f]`, into a JavaScript one.
import { STRAY_BYTES } from '../bytes.ts';
import { notModelled } from '../errors.ts';

/** A mistake in a pattern, in GNU's words. Each command reports it in its own way. */
export class PatternError extends Error {}

const CLASSES = new Map(
  Object.entries({
    alnum: '\\p{L}\\p{Nd}',
    alpha: '\\p{L}',
    blank: ' \\t',
    cntrl: '\\p{Cc}',
    digit: '0-9',
    graph: '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}',
    lower: '\\p{Ll}',
    print: '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Zs}',
    punct: '\\p{P}\\p{S}',
    space: '\\p{White_Space}',
    upper: '\\p{Lu}',
    xdigit: '0-9A-Fa-f',
  }),
);

/** Matches a whole bracket expression. A `]` that comes first in it is an ordinary character. */
export const BRACKETS = /\[\^?\]?(?:\[:[a-z]+:\]|[^\]])*\]/u;
const MEMBER = /\[:([a-z]+):\]|(.)-(.)|./gsu;

/** Writes a character so that it stands for itself, inside brackets or outside them. */
export const literal = (character: string) =>
  /\w/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;

export function namedClass(name: string): string {
  const members = CLASSES.get(name);
  if (!members) throw new PatternError('Invalid character class name');
  return members;
}

export function translateBrackets(expression: string): string {
  if (/^\[:[a-z]+:\]$/.test(expression))
    throw new PatternError('character class syntax is [[:space:]], not [:space:]');
  if (/^\[.*\[([=.]).+\1\]/.test(expression)) throw notModelled(`the pattern '${expression}'`);
  const isNegated = expression.startsWith('[^');
  const members = expression
    .slice(isNegated ? 2 : 1, -1)
    .replace(MEMBER, (member, name?: string, first?: string, last?: string) => {
      if (name) return namedClass(name);
      if (!first || !last) return literal(member);
      if (first > last) throw new PatternError('Invalid range end');
      return `${literal(first)}-${literal(last)}`;
    });
  return isNegated ? `[^${members}${STRAY_BYTES}]` : `[${members}]`;
}
