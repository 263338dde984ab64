import { CommandError } from '../utilities/errors.ts';
import { PatternError } from '../utilities/regex/brackets.ts';
import { compilePatterns, type PatternOptions } from '../utilities/regex/compile.ts';
import type { Matcher } from '../utilities/regex/matcher.ts';
import { fatal, GitError } from './errors.ts';

/** Git's patterns are grep's. This compiles them, and reports a mistake in git's words. */
export function matcherFor(patterns: string[], options: PatternOptions): Matcher {
  try {
    return compilePatterns(
      patterns.flatMap((text) => text.split('\n')),
      options,
    );
  } catch (error) {
    if (error instanceof PatternError)
      throw fatal(`command line, '${patterns[0]}': ${error.message}`);
    throw error instanceof CommandError ? new GitError(`git: ${error.message}`, 128) : error;
  }
}
