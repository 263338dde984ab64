import { matchesPieces } from './wildcard.ts';

export const isExact = (specifier: string) => !/(?<!\\)\*/.test(specifier);

/** Whether a command's text matches the specifier of a Bash rule, such as `npm run *`. */
export function matchesCommand(specifier: string, text: string): boolean {
  // Comparing the first and last characters rejects most rules before any slower matching.
  if (specifier[0] !== text[0] && !/^[*\\]/.test(specifier)) return false;
  if (specifier.at(-1) !== text.at(-1) && !specifier.endsWith('*')) return false;

  const pieces = specifier
    .replace(/:\*$/, ' *')
    .split(/(?<!\\)\*/)
    .map((piece) => piece.replaceAll('\\*', '*'));
  // `ls *` covers a plain `ls` too, but only where that star is the only one.
  const [start, end] = pieces;
  if (pieces.length === 2 && end === '' && start === `${text} `) return true;
  return matchesPieces(pieces, text);
}
