// Lists what the author of the settings should know about the files that do count: the values that
// are skipped, and those that another file overrules. A file that is ignored is reported apart.
import {
  asksForForbiddenMode,
  filesWhoseHooksRun,
  filesWhoseRulesCount,
  hookRestriction,
} from './precedence.ts';
import type { Problem } from './problem.ts';
import { SETTINGS_FILES, type Scope } from './scopes.ts';
import { isIgnored, type SettingsFile } from './settings-file.ts';

export interface SettingsWarning extends Problem {
  scope: Scope;
}

/** Returns a sentence if it finds something to say about `file`, which is one of `files`. */
type Check = (file: SettingsFile, files: SettingsFile[]) => string | undefined;

const overruledRules: Check = (file, files) => {
  if (file.rules.length === 0 || filesWhoseRulesCount(files).includes(file)) return undefined;
  return 'This file’s rules are ignored, deny rules too, because the managed settings have `allowManagedPermissionRulesOnly`.';
};

const overruledHooks: Check = (file, files) => {
  const restriction = hookRestriction(files);
  if (!restriction || file.hooks.length === 0 || filesWhoseHooksRun(files).includes(file))
    return undefined;
  return `This file’s hooks do not run, because ${SETTINGS_FILES[restriction.file.scope]} has \`${restriction.key}\`.`;
};

const overruledMode: Check = (file, files) => {
  const setting = `\`"defaultMode": "${file.mode}"\``;
  if (asksForForbiddenMode(file))
    return `${setting} is ignored here. It counts in user and managed settings.`;
  if (file.mode === 'auto')
    return 'The `auto` mode asks a classifier, and is not modelled. Calls are judged as in `default`.';
  const disabling = files.findLast((it) => it.switches.includes('disableBypassPermissionsMode'));
  if (file.mode !== 'bypassPermissions' || !disabling) return undefined;
  return `${setting} is ignored, because ${SETTINGS_FILES[disabling.scope]} has \`disableBypassPermissionsMode\`.`;
};

const unmodelledHooks: Check = (file) =>
  file.unmodelledHooks.length > 0
    ? 'Only hooks that are Bash commands are modelled, so this file’s other hooks are not run here.'
    : undefined;

const CHECKS = [overruledRules, overruledHooks, overruledMode, unmodelledHooks];

export function warningsAbout(files: SettingsFile[]): SettingsWarning[] {
  return files
    .filter((file) => !isIgnored(file))
    .flatMap((file) => {
      const messages = CHECKS.flatMap((check) => check(file, files) ?? []);
      const problems = [...messages.map((message) => ({ message })), ...file.problems];
      return problems.map((problem) => ({ ...problem, scope: file.scope }));
    });
}
