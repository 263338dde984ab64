import type { Mode, Verdict } from '../permissions/decision.ts';
import { mergeSettings, type SettingsTexts } from '../permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../permissions/without-workspace.ts';
import { requestFor } from '../tools/permission-request.ts';
import { callsMadeIn, type Trace } from './trace.ts';

export interface WhatIf {
  allowed: number;
  /** How many calls were to tools that the sandbox does not know. */
  notModelled: number;
  stopped: { id: string; verdict: Verdict; summary: string }[];
}

/**
 * Judges a trace's calls under other settings. Each is treated as if made from the project's root.
 */
export function whatIf({ events, root }: Trace, texts: SettingsTexts, mode?: Mode): WhatIf {
  const settings = mergeSettings(texts);
  const found: WhatIf = { allowed: 0, notModelled: 0, stopped: [] };
  for (const { id, name, input } of events.flatMap(callsMadeIn)) {
    const request = requestFor(name, input);
    const decision =
      request &&
      decideWithoutWorkspace(request, settings, { root: root || '/home/user/project' }, mode);
    if (!decision) found.notModelled++;
    else if (decision.verdict === 'allow') found.allowed++;
    else found.stopped.push({ id, verdict: decision.verdict, summary: decision.summary });
  }
  return found;
}
