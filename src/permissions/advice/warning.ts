// What a review of the settings reports. It is plain data, because it is sent from a worker to the
// page and printed as JSON.
import type { Verdict } from '../decision.ts';
import type { Scope } from '../settings/scopes.ts';
import type { Kind } from './kinds.ts';

/** From the most harmful. An `error` is a guard that does nothing, and only that. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface VerdictChange {
  /** The call, written as on the permissions page. */
  call: string;
  before: Verdict;
  after: Verdict;
}

export interface Fix {
  /** The rule to write instead. Without one, the fix is to remove the entry. */
  replacement?: string;
  /** The example calls whose verdicts the fix changes. */
  changes: VerdictChange[];
}

export interface Warning {
  /** A code that stays the same between versions. docs/advice.md lists them. */
  kind: Kind;
  severity: Severity;
  scope: Scope;
  /** The line in that scope's file, counting from 1. */
  line?: number;
  list?: Verdict;
  /** The rule as it is written in that list. */
  entry?: string;
  /** A sentence or two, in which backticks mark code. */
  message: string;
  fix?: Fix;
}
