import type { PermissionRequest } from '../permissions/decision.ts';
import { parseCallLine } from '../tools/call-line.ts';
import { requestFor } from '../tools/permission-request.ts';
import { findMistake } from './mistakes.ts';

export interface CallProblem {
  /** Why a call cannot be judged, in a sentence in which backticks mark code. */
  problem: string;
}

/** Reads a call as a person writes it, such as `npm test` or `Read(.env)`, or says why it cannot. */
export function readCall(line: string): PermissionRequest | CallProblem {
  const mistake = findMistake(line);
  if (mistake) return { problem: mistake };
  const { name, input } = parseCallLine(line);
  const problem = `${name} is not modelled, or this does not say what it would touch.`;
  return requestFor(name, input) ?? { problem };
}
