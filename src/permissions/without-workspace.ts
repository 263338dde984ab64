import { resolve } from 'pathe';
import { parseShell } from '../shell-syntax/parse.ts';
import { HOME } from '../workspace/paths.ts';
import { decide } from './decide.ts';
import type { Decision, Mode, PermissionRequest } from './decision.ts';
import { withoutDriveLetter } from './resolved-path.ts';
import { effectiveMode, type Settings } from './settings/settings.ts';

const HOME_DIRECTORY = /^(\/root|(\/[a-z])?\/(home|Users)\/[^/]+)(?=\/|$)/;

/** Judges a call from the settings alone. With no workspace, no hook runs and no link is followed. */
export function decideWithoutWorkspace(
  request: PermissionRequest,
  settings: Settings,
  directory: string,
  mode?: Mode,
): Decision {
  const root = resolve('/', withoutDriveLetter(directory));
  const [home = HOME] = HOME_DIRECTORY.exec(root) ?? [];
  return decide(request, settings, {
    root,
    home,
    cwd: root,
    mode: effectiveMode(settings, mode),
    parseShell,
  });
}
