import { notModelled } from '../errors.ts';
import { literal } from './brackets.ts';
import { Matcher } from './matcher.ts';
import { translatePerl } from './perl.ts';
import { translatePosix, WORD } from './posix.ts';

export interface PatternOptions {
  dialect: 'basic' | 'extended' | 'fixed' | 'perl';
  ignoreCase?: boolean;
  wholeWords?: boolean;
  wholeLines?: boolean;
}

/** Perl's way to ignore case from inside a pattern. */
const IGNORE_CASE = /^\(\?i\)/;
const MATCHES_NOTHING = '(?!)';

/** Makes one matcher that accepts whatever any of the patterns does. */
export function compilePatterns(patterns: string[], options: PatternOptions): Matcher {
  const isPerl = options.dialect === 'perl';
  const sources = patterns.map((pattern) => translate(pattern, options.dialect));
  // Joining the patterns would give new numbers to the groups of all but the first.
  if (sources.slice(1).some((source) => /\\[1-9]/.test(source)))
    throw notModelled('a back reference in one of several patterns');

  let source = sources.length > 0 ? sources.join('|') : MATCHES_NOTHING;
  if (options.wholeLines) source = `^(?:${source})$`;
  else if (options.wholeWords) source = `(?<!${WORD})(?:${source})(?!${WORD})`;
  const ignoreCase = options.ignoreCase || (isPerl && IGNORE_CASE.test(patterns[0] ?? ''));
  return new Matcher(source, { ignoreCase, firstAlternative: isPerl });
}

function translate(pattern: string, dialect: PatternOptions['dialect']): string {
  if (dialect === 'fixed') return [...pattern].map(literal).join('');
  if (dialect === 'perl') return translatePerl(pattern.replace(IGNORE_CASE, ''));
  return translatePosix(pattern, { extended: dialect === 'extended' });
}
