import { parseShell } from '../shell-syntax/parse.ts';
import { decide } from './decide.ts';
import type { Decision, Mode, PermissionRequest } from './decision.ts';
import { effectiveMode, type Settings } from './settings/settings.ts';

/** Judges a call from the settings alone. With no workspace, no hook runs and no link is followed. */
export function decideWithoutWorkspace(
  request: PermissionRequest,
  settings: Settings,
  root: string,
  mode?: Mode,
): Decision {
  const home =
    /^(\/root|(?:[A-Z]:)?\/(?:home|Users)\/[^/]+)(?=\/|$)/.exec(root)?.[0] ?? '/home/user';
  return decide(request, settings, {
    root,
    home,
    cwd: root,
    mode: effectiveMode(settings, mode),
    parseShell,
  });
}
