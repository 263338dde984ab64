import { stricterOf } from '../permissions/decide.ts';
import type { Decision, Mode, PermissionRequest, Verdict } from '../permissions/decision.ts';
import type { Judgement } from '../permissions/evidence.ts';
import type { Location } from '../permissions/location.ts';
import type { Settings } from '../permissions/settings/settings.ts';
import { decideWithoutWorkspace, judgeWithoutWorkspace } from '../permissions/without-workspace.ts';

/** Everything that a verdict depends on, besides the call. */
export interface Policy {
  settings: Settings;
  location: Location;
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
}

export function decisionOn(request: PermissionRequest, policy: Policy): Decision {
  return decideWithoutWorkspace(request, policy.settings, policy.location, policy.mode);
}

export function judgementsOn(request: PermissionRequest, policy: Policy): Judgement[] {
  return judgeWithoutWorkspace(request, policy.settings, policy.location, policy.mode);
}

/** The judgement on the subject that gives the call its verdict. */
export function decidingJudgement(request: PermissionRequest, policy: Policy): Judgement {
  return judgementsOn(request, policy).reduce(stricterOf);
}

export function verdictOn(request: PermissionRequest, policy: Policy): Verdict {
  return decidingJudgement(request, policy).verdict;
}
