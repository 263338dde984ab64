import type { Verdict } from '../decision.ts';
import type { Anchors } from '../match/path.ts';
import { isGuardList, type Rule } from '../rule.ts';
import type { Example } from './examples.ts';
import type { Kind } from './kinds.ts';
import type { RuleSearch } from './rule-search.ts';
import type { Settings } from '../settings/settings.ts';
import type { Severity } from './warning.ts';

/** What a check may look at, besides the rule that it is checking. */
export interface ReviewContext {
  settings: Settings;
  search: RuleSearch;
  /** The lists that have a `!` rule, which takes paths back out of the rules above it. */
  listsWithExceptions: Set<Verdict>;
  anchors: Anchors;
  /** Whether anything is at a path. It is missing where there is no filesystem. */
  exists?(path: string): boolean;
}

/** What a check has found wrong with one rule. */
export interface Finding {
  kind: Kind;
  severity: Severity;
  /** The rest of a sentence that starts with the rule, without its full stop. */
  fault: string;
  proposal?: CandidateFix;
}

/** A fix that has yet to be tried with the engine, and what it promises. */
export interface CandidateFix {
  /** The rule to write instead. Without one, the proposal is to remove the rule. */
  replacement?: string;
  /** Calls whose verdicts must stay as they are. */
  keeps?: Example[];
  /** Calls that the rule allows, and that its replacement must not. */
  stops?: Example[];
}

export type Check = (rule: Rule, context: ReviewContext) => Finding | undefined;

/** An allow rule that does nothing only costs prompts, but a guard that does nothing is an error. */
export const severityIfDead = ({ list }: Pick<Rule, 'list'>): Severity =>
  isGuardList(list) ? 'error' : 'warning';

export function neverMatches(rule: Rule, why: string, replacement?: string): Finding {
  return {
    kind: 'never-matches',
    severity: severityIfDead(rule),
    fault: `never matches: ${why}`,
    proposal: replacement === undefined ? undefined : { replacement },
  };
}
