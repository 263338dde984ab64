// Merges the four settings files into the one object that the engine reads. Lists are joined, and
// for a single value the file of highest precedence wins. precedence.ts has the exceptions.
import type { Mode, Verdict } from '../decision.ts';
import { coversTool } from '../match/tool.ts';
import type { Rule } from '../rule.ts';
import type { Hook } from './hook.ts';
import {
  filesOutsideRepository,
  filesWhoseHooksRun,
  filesWhoseRulesCount,
  fileThatSetsMode,
} from './precedence.ts';
import type { Switch } from './read-permissions.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from './scopes.ts';
import { isIgnored, readSettingsFile, type SettingsFile } from './settings-file.ts';
import { findUnmodelled, type Unmodelled } from './unmodelled.ts';

export type { Switch };

export type SettingsTexts = Partial<Record<Scope, string>>;

/** The user's, the project's, the local and the managed settings, merged. */
export interface Settings {
  rules: Record<Verdict, Rule[]>;
  /** The scopes in which a rule would count. A file may be invalid, or overruled by the managed one. */
  ruleScopes: Scope[];
  hooks: Hook[];
  directories: string[];
  /** Those of `directories` that did not come from the repository's own files. */
  trustedDirectories: string[];
  env: Record<string, string>;
  /** The mode that the files ask for. `effectiveMode` gives the one that a session is in. */
  mode?: Mode;
  /** Each switch that is on, with the file that turned it on. */
  switches: Partial<Record<Switch, string>>;
  /** The files that contribute nothing, because they are not valid. */
  ignored: string[];
  unmodelled: Unmodelled[];
}

/** Reads every file, in order of precedence. A file that is missing is read as an empty one. */
export function readSettingsFiles(texts: SettingsTexts): SettingsFile[] {
  return SCOPES.map((scope) => readSettingsFile(texts[scope] ?? '', scope));
}

export function mergeSettings(texts: SettingsTexts): Settings {
  const files = readSettingsFiles(texts);
  const ruleFiles = filesWhoseRulesCount(files).filter((file) => !isIgnored(file));
  const rules = ruleFiles.flatMap((file) => file.rules);
  const listed = (list: Verdict) => rules.filter((rule) => rule.list === list);
  const mode = fileThatSetsMode(files)?.mode;
  return {
    rules: { deny: listed('deny'), ask: listed('ask'), allow: listed('allow') },
    ruleScopes: ruleFiles.map(({ scope }) => scope),
    hooks: filesWhoseHooksRun(files).flatMap((file) => file.hooks),
    directories: files.flatMap((file) => file.directories),
    trustedDirectories: filesOutsideRepository(files).flatMap((file) => file.directories),
    env: Object.assign({}, ...files.map((file) => file.env)),
    mode: mode === 'auto' ? 'default' : mode,
    switches: switchesIn(files),
    ignored: files.filter(isIgnored).map(({ scope }) => SETTINGS_FILES[scope]),
    unmodelled: findUnmodelled(files),
  };
}

/** A switch that one file turns on cannot be turned off by another, even by the managed one. */
function switchesIn(files: SettingsFile[]): Settings['switches'] {
  const turnedOn: Settings['switches'] = {};
  for (const { scope, switches } of files) {
    for (const name of switches) turnedOn[name] = SETTINGS_FILES[scope];
  }
  return turnedOn;
}

/**
 * The mode that calls are judged in: the one chosen for the session, or else the files' own. If
 * `bypassPermissions` is disabled, asking for it is the same as asking for nothing.
 */
export function effectiveMode(settings: Settings, chosen?: Mode): Mode {
  const isAvailable = (mode?: Mode) =>
    mode !== 'bypassPermissions' || !settings.switches.disableBypassPermissionsMode;
  return [chosen, settings.mode].find((mode) => mode && isAvailable(mode)) ?? 'default';
}

/** Whether a rule denies the whole tool, in which case the model is not even offered it. */
export function hidesTool({ rules }: Settings, name: string): boolean {
  return rules.deny.some((rule) => coversTool(rule, name));
}
