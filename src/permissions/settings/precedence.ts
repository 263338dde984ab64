// Decides which files count for the settings in which one file can overrule another. Every
// function here takes all the files, in order of precedence.
import { isInRepository } from './scopes.ts';
import type { SettingsFile } from './settings-file.ts';

const isManaged = ({ scope }: SettingsFile) => scope === 'managed';

export function filesOutsideRepository(files: SettingsFile[]): SettingsFile[] {
  return files.filter(({ scope }) => !isInRepository(scope));
}

export function filesWhoseRulesCount(files: SettingsFile[]): SettingsFile[] {
  const managed = files.find(isManaged);
  return managed?.values.allowManagedPermissionRulesOnly ? [managed] : files;
}

/** A setting that keeps hooks from running, and the file that has it. */
interface HookRestriction {
  key: 'disableAllHooks' | 'allowManagedHooksOnly';
  file: SettingsFile;
}

export function hookRestriction(files: SettingsFile[]): HookRestriction | undefined {
  const deciding = files.findLast(({ values }) => values.disableAllHooks !== undefined);
  if (deciding?.values.disableAllHooks) return { key: 'disableAllHooks', file: deciding };
  const managed = files.find(isManaged);
  if (managed?.values.allowManagedHooksOnly) return { key: 'allowManagedHooksOnly', file: managed };
  return undefined;
}

export function filesWhoseHooksRun(files: SettingsFile[]): SettingsFile[] {
  const restriction = hookRestriction(files);
  if (!restriction) return files;
  // Only the managed file can turn off its own hooks.
  if (restriction.key === 'disableAllHooks' && isManaged(restriction.file)) return [];
  return files.filter(isManaged);
}

/** A repository may not start a session in a mode that runs calls without anyone's approval. */
export function asksForForbiddenMode({ scope, mode }: SettingsFile): boolean {
  return isInRepository(scope) && (mode === 'bypassPermissions' || mode === 'auto');
}

export function fileThatSetsMode(files: SettingsFile[]): SettingsFile | undefined {
  const withMode = files.filter(({ mode }) => mode !== undefined);
  const winner = withMode.at(-1);
  if (!winner || !asksForForbiddenMode(winner)) return winner;
  // Both of the repository's files are then passed over, even if the other has a harmless mode.
  return filesOutsideRepository(withMode).at(-1);
}
