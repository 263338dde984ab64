// Answers "why did it prompt?" in full, for the permissions page and for the `why` command. This
// module imports the large shell parser, so a page loads it on first use.
import type { Decision } from '../permissions/decision.ts';
import { nearMisses, type NearMiss } from '../permissions/near-misses.ts';
import { narrowestChange, type Change } from './change/narrowest-change.ts';
import { otherWaysIn, type WayIn } from './other-ways/other-ways.ts';
import { decisionOn, type Policy } from './policy.ts';
import { readCall, type CallProblem } from './written-call.ts';

export interface ExaminedCall {
  decision: Decision;
  nearMisses: NearMiss[];
  change?: Change;
  /** Set only if the call is denied, and other ways to do the same thing are known. */
  otherWaysIn?: WayIn[];
}

export function examineCall(line: string, policy: Policy): ExaminedCall | CallProblem {
  const request = readCall(line);
  if ('problem' in request) return request;
  const decision = decisionOn(request, policy);
  return {
    decision,
    nearMisses: nearMisses(request, decision, policy.settings),
    change: narrowestChange(request, policy),
    otherWaysIn: otherWaysIn(request, policy),
  };
}
