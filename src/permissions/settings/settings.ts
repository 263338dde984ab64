import type { Access, Mode, Verdict } from '../decision.ts';
import { coversTool } from '../match/tool.ts';
import type { Rule } from '../rule.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from './scopes.ts';
import type { Hook } from './hook.ts';
import { readSettingsFile } from './settings-file.ts';

export type SettingsTexts = Partial<Record<Scope, string>>;

/** The user's, the project's and the local settings, merged. */
export interface Settings {
  rules: Record<Verdict, Rule[]>;
  hooks: Hook[];
  directories: string[];
  env: Record<string, string>;
  mode?: Mode;
  /** Each switch that is on, with the file that turned it on. */
  switches: Partial<Record<Switch, string>>;
  /** The files that were ignored because they could not be parsed. */
  ignored: string[];
  unmodelled: Unmodelled[];
}

/** The settings that only ever make a verdict stricter. */
export type Switch =
  | 'blockReadsOutsideWorkingDirectories'
  | 'blockWritesOutsideWorkingDirectories'
  | 'denyInsteadOfPrompting'
  | 'disableBypassPermissionsMode';

/** A setting that could change a verdict, and that the engine does not take into account. */
export interface Unmodelled {
  /** One sentence that names the setting and its file. Backticks mark code. */
  message: string;
  /** The kinds of call that it bears on. Without this, it bears on all of them. */
  affects?: Access['kind'][];
}

/** Merges the settings files. Lists are joined, and for a single value the most local file wins. */
export function mergeSettings(texts: SettingsTexts): Settings {
  const files = SCOPES.map((scope) => ({ scope, ...readSettingsFile(texts[scope] ?? '', scope) }));
  const rules = files.flatMap((file) => file.rules);
  const listed = (list: Verdict) => rules.filter((rule) => rule.list === list);
  return {
    rules: { deny: listed('deny'), ask: listed('ask'), allow: listed('allow') },
    hooks: files.flatMap((file) => file.hooks),
    directories: files.flatMap((file) => file.directories),
    env: Object.assign({}, ...files.map((file) => file.env)),
    mode: files.findLast((file) => file.mode)?.mode,
    switches: {},
    unmodelled: [],
    ignored: files
      .filter(({ problems }) => problems.some(({ fatal }) => fatal))
      .map(({ scope }) => SETTINGS_FILES[scope]),
  };
}

/** Whether a rule denies the whole tool, in which case the model is not even offered it. */
export function hidesTool({ rules }: Settings, name: string): boolean {
  return rules.deny.some((rule) => coversTool(rule, name));
}
