import type { Mode, Verdict } from '../decision.ts';
import { coversTool } from '../match/tool.ts';
import type { Rule } from '../rule.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from './scopes.ts';
import { readSettingsFile, type Hook } from './settings-file.ts';

export type SettingsTexts = Partial<Record<Scope, string>>;

/** The user's, the project's and the local settings, merged. */
export interface Settings {
  rules: Record<Verdict, Rule[]>;
  hooks: Hook[];
  directories: string[];
  env: Record<string, string>;
  mode?: Mode;
  /** The files that were ignored because they could not be parsed. */
  ignored: string[];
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
    ignored: files
      .filter(({ problems }) => problems.some(({ fatal }) => fatal))
      .map(({ scope }) => SETTINGS_FILES[scope]),
  };
}

/** Whether a rule denies the whole tool, in which case the model is not even offered it. */
export function hidesTool({ rules }: Settings, name: string): boolean {
  return rules.deny.some((rule) => coversTool(rule, name));
}
