import type { Decision } from '../permissions/decision.ts';
import { otherWaysIn, type WayIn } from './other-ways/other-ways.ts';
import type { Expectation } from './permission-tests.ts';
import { decisionOn, type Policy } from './policy.ts';
import { readCall } from './written-call.ts';

export interface TestResult extends Expectation {
  passed: boolean;
  /** The decision's summary, or else why the call could not be judged. */
  explanation: string;
  decision?: Decision;
  /** For a denial that was wanted, the routes that get round it. They do not fail the test. */
  otherWaysIn: WayIn[];
}

/** A call that cannot be judged fails, whichever verdict was wanted. */
export function runTest(test: Expectation, policy: Policy): TestResult {
  const request = readCall(test.line);
  if ('problem' in request)
    return { ...test, passed: false, explanation: request.problem, otherWaysIn: [] };
  const decision = decisionOn(request, policy);
  return {
    ...test,
    passed: decision.verdict === test.want,
    explanation: decision.summary,
    decision,
    otherWaysIn: (test.want === 'deny' && otherWaysIn(request, policy)) || [],
  };
}
