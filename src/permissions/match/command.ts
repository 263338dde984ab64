import { matchesPieces } from './wildcard.ts';

/** The specifier of a Bash rule, cut at its stars. An exact rule has only one piece. */
export type CommandPattern = readonly string[];

export function parseCommandPattern(specifier: string): CommandPattern {
  // `npm test:*` is the older way to write `npm test *`. A star before the `:*` is only a character.
  if (specifier.endsWith(':*')) return [`${specifier.slice(0, -2)} `, ''];
  return specifier.split(/(?<!\\)\*/).map((piece) => piece.replaceAll('\\*', '*'));
}

export function matchesPattern(pattern: CommandPattern, text: string): boolean {
  // `ls *` covers a plain `ls` too, but only where that star is the only one.
  const [start, end] = pattern;
  const endsInItsOnlyStar = pattern.length === 2 && end === '';
  return matchesPieces(pattern, text) || (endsInItsOnlyStar && start === `${text} `);
}

export const isExact = (specifier: string) => parseCommandPattern(specifier).length === 1;

/** Whether a command's text matches the specifier of a Bash rule, such as `npm run *`. */
export function matchesCommand(specifier: string, text: string): boolean {
  return matchesPattern(parseCommandPattern(specifier), text);
}
