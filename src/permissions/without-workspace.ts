import { parseShell } from '../shell-syntax/parse.ts';
import type { DecisionContext } from './context.ts';
import { decide, judgeSubjects } from './decide.ts';
import type { Decision, Mode, PermissionRequest } from './decision.ts';
import type { Judgement } from './evidence.ts';
import { anchorsOf, type Location } from './location.ts';
import { matchesTool } from './match/hook-matcher.ts';
import type { Hook } from './settings/hook.ts';
import { effectiveMode, type Settings } from './settings/settings.ts';

/** Judges a call from the settings alone. No hook runs, and only a `realpath` follows links. */
export function decideWithoutWorkspace(
  request: PermissionRequest,
  settings: Settings,
  location: Location,
  mode?: Mode,
): Decision {
  const decision = decide(request, settings, contextAt(location, settings, mode));
  const hook = settings.hooks.find((each) => mightDecide(each, request, decision));
  if (!hook) return decision;
  const caveat = `A ${hook.event} hook in ${hook.file} could change this. Hooks do not run here.`;
  return { ...decision, caveats: [...(decision.caveats ?? []), caveat] };
}

/** The judgement on each subject of a call, for code that needs the evidence and not the words. */
export function judgeWithoutWorkspace(
  request: PermissionRequest,
  settings: Settings,
  location: Location,
  mode?: Mode,
): Judgement[] {
  return judgeSubjects({ ...contextAt(location, settings, mode), settings, request });
}

function contextAt(location: Location, settings: Settings, mode?: Mode): DecisionContext {
  return { ...location, ...anchorsOf(location), mode: effectiveMode(settings, mode), parseShell };
}

/** No hook overturns a denial, and a PermissionRequest hook runs only in place of a prompt. */
function mightDecide(hook: Hook, { tool }: PermissionRequest, decision: Decision): boolean {
  if (hook.async || !matchesTool(hook.matcher, tool)) return false;
  if (hook.event === 'PreToolUse') return decision.rule?.list !== 'deny';
  const wouldPrompt = decision.verdict === 'ask' || decision.hookMayApprove === true;
  return hook.event === 'PermissionRequest' && wouldPrompt;
}
