import { CommandError } from '../errors.ts';
import { literal, PatternError } from '../regex/brackets.ts';
import { Matcher } from '../regex/matcher.ts';
import { translatePerl } from '../regex/perl.ts';
import { translatePosix, WORD } from '../regex/posix.ts';
import type { GrepOptions } from './options.ts';

const IGNORE_CASE = '(?i)';
const MATCHES_NOTHING = '(?!)';

/** Makes one matcher that accepts whatever any of the patterns does. */
export function compilePatterns(patterns: string[], { has }: GrepOptions): Matcher {
  function translate(pattern: string): string {
    if (has('fixed')) return [...pattern].map(literal).join('');
    if (has('perl')) return translatePerl(pattern.replace(IGNORE_CASE, ''));
    return translatePosix(pattern, { extended: has('extended') });
  }

  try {
    let source = patterns.length > 0 ? patterns.map(translate).join('|') : MATCHES_NOTHING;
    if (has('wholeLines')) source = `^(?:${source})$`;
    else if (has('wholeWords')) source = `(?<!${WORD})(?:${source})(?!${WORD})`;
    const ignoreCase = has('ignoreCase') || (has('perl') && patterns[0]?.includes(IGNORE_CASE));
    return new Matcher(source, { ignoreCase, firstAlternative: has('perl') });
  } catch (error) {
    throw error instanceof PatternError ? new CommandError(error.message, 2) : error;
  }
}
