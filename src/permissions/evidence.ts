// What a stage found when it looked at a subject. Evidence is data, with no wording in it, and
// explain/ turns it into sentences.
import type { StageName, Verdict } from './decision.ts';
import type { Complication, Obstacle } from './obstacle.ts';
import type { Rule } from './rule.ts';
import type { Switch } from './settings/settings.ts';
import type { Subject } from './subject.ts';

export type Evidence =
  | { code: 'hooks-ran'; count: number; verdict?: Verdict }
  | { code: 'hook-said'; verdict: Verdict; reason?: string }
  | { code: 'no-rule'; checked: number }
  | { code: 'rule'; rule: Rule }
  /** A deny rule matches a command inside `sh -c '…'`. */
  | { code: 'rule-in-script'; rule: Rule }
  | { code: 'switch'; name: Switch; file: string }
  | { code: 'obstacle'; obstacle: Obstacle }
  | { code: 'complication'; complication: Complication }
  | { code: 'unsafe-variable'; name: string }
  | { code: PlainCode };

/** The findings that need no details. */
export type PlainCode =
  | 'critical-removal'
  | 'protected-path'
  | 'bypassed'
  | 'plan-needs-user'
  | 'held-for-plan'
  | 'needs-no-permission'
  | 'reads-inside'
  | 'reads-opened'
  | 'writes-inside'
  | 'read-only'
  | 'accepted-edit'
  | 'nothing-more'
  | 'outside'
  | 'not-read-only'
  | 'unsafe-arguments'
  | 'xargs-may-read'
  | 'not-approved-by-mode'
  | 'left-for-user'
  | 'dont-ask';

/** What one stage made of one subject. With no verdict, the stage passed the subject on. */
export interface Finding {
  verdict?: Verdict;
  evidence: Evidence;
}

export type Step = Finding & { stage: StageName };

/** The record of one subject's way through the stages. */
export interface Judgement {
  subject: Subject;
  verdict: Verdict;
  /** The stages that it reached, in order. */
  steps: Step[];
  /** The first step that gave a verdict. Only the prompt can change that, from ask to deny. */
  settledBy: Step;
}

export function ruleOf({ settledBy: { evidence } }: Judgement): Rule | undefined {
  return 'rule' in evidence ? evidence.rule : undefined;
}
