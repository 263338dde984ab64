import { resolvePath } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from './scopes.ts';
import { mergeSettings, type Settings } from './settings.ts';

/** The text of one settings file, or an empty string if there is no such file. */
export function settingsText({ files, root }: Workspace, scope: Scope): string {
  const path = resolvePath(root, SETTINGS_FILES[scope]);
  return files.stat(path)?.kind === 'file' ? files.readText(path) : '';
}

const latest = new WeakMap<Workspace, { texts: string[]; settings: Settings }>();

/** The settings as the files are now. They are parsed again only when one has changed. */
export function loadSettings(workspace: Workspace): Settings {
  const texts = SCOPES.map((scope) => settingsText(workspace, scope));
  const known = latest.get(workspace);
  if (known?.texts.every((text, index) => text === texts[index])) return known.settings;
  const [user, project, local, managed] = texts;
  const settings = mergeSettings({ user, project, local, managed });
  latest.set(workspace, { texts, settings });
  return settings;
}
