// What a sed script is, once it has been read.
import type { Matcher } from '../regex/matcher.ts';

/** An empty pattern has no matcher, and stands for the last one that was used. */
export type Pattern = { matcher?: Matcher };

export type Address =
  | ({ kind: 'pattern' } & Pattern)
  /** A line's number. With a step, as in `2~3`, it is also every third line after that. */
  | { kind: 'line'; number: number; step: number }
  | { kind: 'last' }
  /** The end of a range, as in `,+2`. */
  | { kind: 'following'; count: number };

export interface Substitution extends Pattern {
  replacement: string;
  /** Which match is the first to be replaced, counting from 1. */
  occurrence: number;
  isGlobal: boolean;
  prints: boolean;
}

export interface Instruction {
  /** The command's letter, or `{`, `}` or `:`. */
  command: string;
  from?: Address;
  to?: Address;
  isNegated: boolean;
  /** A label, a file's name, text to add, or an exit status. */
  argument: string;
  /** For `s`. */
  substitution?: Substitution;
  /** For `y`: what each character becomes. */
  translation?: Map<string, string>;
  /** For a branch, and for a `{` that is skipped: the index of the instruction to go on from. */
  target?: number;
}
