import { byteCharacter } from '../bytes.ts';
import type { Match } from '../regex/matcher.ts';

const CONTROLS = new Map(
  Object.entries({ a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
);
const ESCAPE = /\\(x[\da-fA-F]{1,2}|.)/gsu;

/** The character that `\n` or `\x41` names, given what follows the backslash. */
function namedBy(code: string): string | undefined {
  return /^x./.test(code) ? byteCharacter(parseInt(code.slice(1), 16)) : CONTROLS.get(code);
}

/** Replaces the escapes that name a character, and leaves the others to the regular expression. */
export const unescapePattern = (pattern: string) =>
  pattern.replace(ESCAPE, (escape, code: string) => namedBy(code) ?? escape);

/** Replaces every escape. In text, a backslash before an ordinary character is dropped. */
export const unescapeText = (text: string) =>
  text.replace(ESCAPE, (_, code: string) => namedBy(code) ?? code);

const toUpper = (text: string) => text.toUpperCase();
const toLower = (text: string) => text.toLowerCase();
const unchanged = (text: string) => text;
/** A capital letter changes the case of all that follows, and a small one that of one character. */
const CASE_OF_REST = new Map(Object.entries({ '\\U': toUpper, '\\L': toLower, '\\E': unchanged }));
const CASE_OF_NEXT = new Map(Object.entries({ '\\u': toUpper, '\\l': toLower }));
const PIECE = new RegExp(`${ESCAPE.source}|&|[^\\\\&]+`, 'gsu');

/** Fills in the right-hand side of an `s` command for one match. */
export function expandReplacement(replacement: string, { groups }: Match): string {
  let [result, changeRest, changeNext] = ['', unchanged, unchanged];
  for (const piece of replacement.match(PIECE) ?? []) {
    changeRest = CASE_OF_REST.get(piece) ?? changeRest;
    changeNext = CASE_OF_NEXT.get(piece) ?? changeNext;
    if (CASE_OF_REST.has(piece) || CASE_OF_NEXT.has(piece)) continue;

    const group = piece === '&' ? '0' : /^\\(\d)$/.exec(piece)?.[1];
    const text = group ? (groups[Number(group)] ?? '') : unescapeText(piece);
    result += changeRest(text).replace(/^./su, changeNext);
    if (text) changeNext = unchanged;
  }
  return result;
}
