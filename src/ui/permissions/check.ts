import type { Decision } from '../../permissions/decision.ts';
import { nearMisses, type NearMiss } from '../../permissions/near-misses.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../../permissions/without-workspace.ts';
import type { PermissionsPageState } from '../../storage/permissions-page.ts';
import { parseCallLine } from '../../tools/call-line.ts';
import { requestFor } from '../../tools/permission-request.ts';
import { findMistake } from './mistakes.ts';

export type CheckResult = { decision: Decision; misses: NearMiss[] } | { problem: string };

/**
 * Judges calls for the page. This module imports the large shell parser, so it is loaded on first
 * use.
 */
export function check(
  line: string,
  settings: Settings,
  { root, mode }: Pick<PermissionsPageState, 'root' | 'mode'>,
): CheckResult {
  if (!/^(\/|~\/|[a-z]:[\\/])\S/i.test(root.trim()))
    return { problem: 'Give the project’s full directory below, such as `/home/you/project`.' };
  const mistake = findMistake(line);
  if (mistake) return { problem: mistake };

  const { name, input } = parseCallLine(line);
  const request = requestFor(name, input);
  if (!request)
    return { problem: `${name} is not modelled, or this does not say what it would touch.` };
  const decision = decideWithoutWorkspace(request, settings, root.trim(), mode);
  return { decision, misses: nearMisses(request, decision, settings) };
}
