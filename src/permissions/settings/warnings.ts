// Lists what the author of the settings should know about the files that do count: the values that
// are skipped, and those that another file overrules. A file that is ignored is reported apart.
import { isGuardList } from '../rule.ts';
import { BLOCKING_EVENTS } from './hook-events.ts';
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
  /** Set if the settings may be sound, and it is the course that cannot follow them. */
  isUnmodelled?: true;
}

/** Finds something to say about `file`, which is one of `files`. */
type Check = (
  file: SettingsFile,
  files: SettingsFile[],
) => Omit<SettingsWarning, 'scope'> | undefined;

const overruledRules: Check = (file, files) => {
  if (file.rules.length === 0 || filesWhoseRulesCount(files).includes(file)) return undefined;
  return {
    message:
      'This file’s rules are ignored, deny rules too, because the managed settings have `allowManagedPermissionRulesOnly`.',
    path: ['permissions'],
    losesGuard: file.rules.some(({ list }) => isGuardList(list)),
  };
};

const overruledHooks: Check = (file, files) => {
  const restriction = hookRestriction(files);
  const hooks = [...file.hooks, ...file.unmodelledHooks];
  if (!restriction || hooks.length === 0 || filesWhoseHooksRun(files).includes(file))
    return undefined;
  return {
    message: `This file’s hooks do not run, because ${SETTINGS_FILES[restriction.file.scope]} has \`${restriction.key}\`.`,
    path: ['hooks'],
    losesGuard: hooks.some(({ event }) => BLOCKING_EVENTS.includes(event)),
  };
};

const overruledMode: Check = (file, files) => {
  const setting = `\`"defaultMode": "${file.mode}"\``;
  const path = ['permissions', 'defaultMode'];
  if (asksForForbiddenMode(file))
    return { path, message: `${setting} is ignored here. It counts in user and managed settings.` };
  if (file.mode === 'auto')
    return {
      path,
      isUnmodelled: true,
      message:
        'The `auto` mode asks a classifier, and is not modelled. Calls are judged as in `default`.',
    };
  const disabling = files.findLast((it) => it.switches.includes('disableBypassPermissionsMode'));
  if (file.mode !== 'bypassPermissions' || !disabling) return undefined;
  return {
    path,
    message: `${setting} is ignored, because ${SETTINGS_FILES[disabling.scope]} has \`disableBypassPermissionsMode\`.`,
  };
};

const unmodelledHooks: Check = (file) =>
  file.unmodelledHooks.length > 0
    ? {
        path: ['hooks'],
        isUnmodelled: true,
        message:
          'Only hooks that are Bash commands are modelled, so this file’s other hooks are not run here.',
      }
    : undefined;

const CHECKS = [overruledRules, overruledHooks, overruledMode, unmodelledHooks];

export function warningsAbout(files: SettingsFile[]): SettingsWarning[] {
  return files
    .filter((file) => !isIgnored(file))
    .flatMap((file) => {
      const problems = [...CHECKS.flatMap((check) => check(file, files) ?? []), ...file.problems];
      return problems.map((problem) => ({ ...problem, scope: file.scope }));
    });
}
