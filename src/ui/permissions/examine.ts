// Judges calls for the page. This module imports the large shell parser, so it is loaded on first use.
import type { Settings } from '../../permissions/settings/settings.ts';
import { examineCall, type ExaminedCall } from '../../policy/examine-call.ts';
import type { CallProblem } from '../../policy/written-call.ts';
import type { PermissionsPageState } from '../../storage/permissions-page.ts';

export type CallResult = ExaminedCall | CallProblem;

export function examine(
  line: string,
  settings: Settings,
  { root, mode }: Pick<PermissionsPageState, 'root' | 'mode'>,
): CallResult {
  if (!/^(\/|~\/|[a-z]:[\\/])\S/i.test(root.trim()))
    return { problem: 'Give the project’s full directory below, such as `/home/you/project`.' };
  return examineCall(line, { settings, location: { root: root.trim() }, mode });
}
