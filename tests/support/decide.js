import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../../src/permissions/without-workspace.ts';
import { parseCallLine } from '../../src/tools/call-line.ts';
import { requestFor } from '../../src/tools/permission-request.ts';

/** Judges a call such as `Read(.env)` under one user's settings file. */
export function decideOn(
  line,
  permissions = {},
  { mode, root = '/home/user/project', ...others } = {},
) {
  const { name, input } = parseCallLine(line);
  const settings = mergeSettings({ user: JSON.stringify({ permissions, ...others }) });
  return decideWithoutWorkspace(requestFor(name, input), settings, { root }, mode);
}
