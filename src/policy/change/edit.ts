// An edit is one small change to the settings. It is applied to a copy in memory, so that the engine
// can say what it would do. No file is ever written.
import type { Mode, Verdict } from '../../permissions/decision.ts';
import { ruleFromText } from '../../permissions/rule.ts';
import type { Scope } from '../../permissions/settings/scopes.ts';
import type { Settings, Switch } from '../../permissions/settings/settings.ts';
import type { Policy } from '../policy.ts';

export type SettingsEdit =
  | { action: 'add' | 'remove'; rule: string; list: Verdict; scope: Scope }
  | { action: 'move'; rule: string; list: Verdict; scope: Scope; to: Verdict }
  | { action: 'add-directory'; directory: string; scope: Scope }
  | { action: 'turn-off'; setting: Switch; file: string }
  | { action: 'set-mode'; mode: Mode };

type RuleEdit = Extract<SettingsEdit, { rule: string }>;

export const withEdits = (policy: Policy, edits: SettingsEdit[]): Policy =>
  edits.reduce(withEdit, policy);

function withEdit(policy: Policy, edit: SettingsEdit): Policy {
  const { settings } = policy;
  const changing = (fields: Partial<Settings>) => ({
    ...policy,
    settings: { ...settings, ...fields },
  });
  switch (edit.action) {
    case 'set-mode':
      return { ...policy, mode: edit.mode };
    case 'turn-off':
      return changing({ switches: { ...settings.switches, [edit.setting]: undefined } });
    case 'add-directory':
      return changing({
        directories: [...settings.directories, edit.directory],
        trustedDirectories: [...settings.trustedDirectories, edit.directory],
      });
    case 'add':
      return changing({ rules: adding(settings.rules, edit) });
    case 'remove':
      return changing({ rules: removing(settings.rules, edit) });
    case 'move':
      return changing({
        rules: adding(removing(settings.rules, edit), { ...edit, list: edit.to }),
      });
  }
}

function adding(rules: Settings['rules'], { rule: text, list, scope }: RuleEdit) {
  return { ...rules, [list]: rules[list].concat(ruleFromText(text, list, scope) ?? []) };
}

function removing(rules: Settings['rules'], { rule: text, list, scope }: RuleEdit) {
  const kept = rules[list].filter((rule) => rule.text !== text || rule.scope !== scope);
  return { ...rules, [list]: kept };
}
