// Judges a call as a person writes it, on the permissions page, in a terminal or in a file of
// tests. This module imports the large shell parser, so a page loads it on first use.
import type { Decision, Mode, PermissionRequest } from '../permissions/decision.ts';
import type { Location } from '../permissions/location.ts';
import { nearMisses, type NearMiss } from '../permissions/near-misses.ts';
import type { Settings } from '../permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../permissions/without-workspace.ts';
import { parseCallLine } from '../tools/call-line.ts';
import { requestFor } from '../tools/permission-request.ts';
import { findMistake } from './mistakes.ts';

/** What a verdict depends on, besides the call and the settings. */
export interface Circumstances extends Location {
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
}

export interface CheckedCall {
  request: PermissionRequest;
  decision: Decision;
  misses: NearMiss[];
}

export type CheckResult = CheckedCall | { problem: string };

export function checkCall(
  line: string,
  settings: Settings,
  circumstances: Circumstances,
): CheckResult {
  const root = circumstances.root.trim();
  if (!/^(\/|~\/|[a-z]:[\\/])\S/i.test(root))
    return { problem: 'Give the project’s full directory below, such as `/home/you/project`.' };
  const mistake = findMistake(line);
  if (mistake) return { problem: mistake };

  const { name, input } = parseCallLine(line);
  const request = requestFor(name, input);
  if (!request)
    return { problem: `${name} is not modelled, or this does not say what it would touch.` };
  const { mode, ...location } = circumstances;
  const decision = decideWithoutWorkspace(request, settings, { ...location, root }, mode);
  return { request, decision, misses: nearMisses(request, decision, settings) };
}
