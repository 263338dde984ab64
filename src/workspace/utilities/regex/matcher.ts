import { PatternError } from './brackets.ts';
import { MATCH_START } from './perl.ts';

export interface Match {
  start: number;
  end: number;
  /** The whole match, and then what each group matched. */
  groups: (string | undefined)[];
}

export interface MatcherOptions {
  ignoreCase?: boolean;
  /** Lets `^` and `$` match at each newline. */
  multiline?: boolean;
  /** Takes the first alternative that matches, as Perl does. POSIX takes the longest. */
  firstAlternative?: boolean;
}

/**
 * JavaScript's first match may not be the longest if there are alternatives or a repeated group.
 * The `|` in the translation of `\b` is ignored.
 */
const MAY_STOP_SHORT = /\|(?!\(\?<=)|\)\)[*+?{]/;

/** Finds the matches of a translated pattern. */
export class Matcher {
  readonly #regex: RegExp;
  readonly #needsLongest: boolean;

  constructor(source: string, { ignoreCase, multiline, firstAlternative }: MatcherOptions = {}) {
    const flags = `gu${ignoreCase ? 'i' : ''}${multiline ? 'm' : ''}${firstAlternative ? 'd' : ''}`;
    try {
      this.#regex = new RegExp(source, flags);
    } catch {
      throw new PatternError('Invalid regular expression');
    }
    this.#needsLongest = !firstAlternative && MAY_STOP_SHORT.test(source);
  }

  get groupCount(): number {
    return (new RegExp(`|${this.#regex.source}`, 'u').exec('')?.length ?? 1) - 1;
  }

  test(text: string): boolean {
    this.#regex.lastIndex = 0;
    return this.#regex.test(text);
  }

  /** Yields each match from left to right, but not an empty one that touches the one before it. */
  *matches(text: string): Generator<Match> {
    let [from, lastEnd] = [0, -1];
    while (from <= text.length) {
      this.#regex.lastIndex = from;
      const first = this.#regex.exec(text);
      if (!first) return;
      const found = this.#needsLongest ? this.#longest(first) : first;
      const end = found.index + found[0].length;
      const start = found.indices?.groups?.[MATCH_START]?.[0] ?? found.index;
      if (end > lastEnd) yield { start, end, groups: found };
      lastEnd = end;
      const width = (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
      from = end > found.index ? end : end + width;
    }
  }

  /** Finds the longest match at this index, by trying again until none ends later. */
  #longest(found: RegExpExecArray): RegExpExecArray {
    const { source, flags } = this.#regex;
    const left = [...found.input.slice(found.index + found[0].length)].length;
    if (left === 0) return found;
    const regex = new RegExp(`(?:${source})(?![^]{${left}})`, flags.replace('g', 'y'));
    regex.lastIndex = found.index;
    const longer = regex.exec(found.input);
    return longer ? this.#longest(longer) : found;
  }
}
