// The permission engine, for figures. It has no files to look at. It brings every tool and the whole
// shell with it, so '#figure' leaves it out, and a figure in the browser uses judge-command.ts.
import type { Decision, Mode } from '../../permissions/decision.ts';
import { mergeSettings } from '../../permissions/settings/settings.ts';
import { decisionOn } from '../../policy/policy.ts';
import { readCall } from '../../policy/written-call.ts';

const ROOT = '/home/user/learnpath';

/**
 * Judges a call, written as `Read(.env)` or as a bare shell command, under the contents of
 * .claude/settings.json. A mistake in the call stops the build.
 */
export function judge(line: string, contents: object = {}, mode?: Mode): Decision {
  const settings = mergeSettings({ project: JSON.stringify(contents) });
  const request = readCall(line);
  if ('problem' in request) throw new Error(`A figure cannot judge ${line}: ${request.problem}`);
  return decisionOn(request, { settings, location: { root: ROOT }, mode });
}
