// The review of the settings as the permissions page shows it: in groups, and with what each fix
// would do to the learner's own list of calls.
import { groupWarnings, reviewSettings, type WarningGroup } from '../permissions/advice/review.ts';
import { rewritten } from '../permissions/advice/try-fix.ts';
import type { VerdictChange, Warning } from '../permissions/advice/warning.ts';
import type { Mode, Verdict } from '../permissions/decision.ts';
import { SETTINGS_FILES } from '../permissions/settings/scopes.ts';
import {
  mergeSettings,
  type Settings,
  type SettingsTexts,
} from '../permissions/settings/settings.ts';
import { verdictOn } from './policy.ts';
import { readCall } from './written-call.ts';

/** Each of these costs a pass over every rule for every call, and nobody reads more. */
const MAX_LISTED = 10;

export interface Question {
  root: string;
  mode?: Mode;
  texts: SettingsTexts;
  calls: string[];
}

export interface AdviceGroup extends WarningGroup {
  /** The first few warnings, each with the changes that its fix makes to the list of calls. */
  listed: { warning: Warning; ownChanges: VerdictChange[] }[];
  /** What all the group's fixes together change in that list. */
  ownChanges: VerdictChange[];
}

export function advise({ texts, calls, mode, root }: Question): AdviceGroup[] {
  const settings = mergeSettings(texts);
  const location = { root: root.trim() };
  const judged = calls.flatMap((call) => {
    const request = readCall(call);
    if ('problem' in request) return [];
    return { call, request, before: verdictOn(request, { settings, location, mode }) };
  });

  function changesBy(warnings: Warning[]): VerdictChange[] {
    const fixable = warnings.filter(({ fix }) => fix);
    if (fixable.length === 0 || judged.length === 0) return [];
    const fixed = withFixes(settings, fixable);
    return judged.flatMap(({ call, request, before }) => {
      const after = verdictOn(request, { settings: fixed, location, mode });
      return after === before ? [] : { call, before, after };
    });
  }

  return groupWarnings(reviewSettings(texts, location)).map((group) => ({
    ...group,
    listed: group.warnings
      .slice(0, MAX_LISTED)
      .map((warning) => ({ warning, ownChanges: changesBy([warning]) })),
    ownChanges: changesBy(group.warnings),
  }));
}

/** This saves reading the files again for each fix. */
function withFixes(settings: Settings, warnings: Warning[]): Settings {
  function fixed(list: Verdict) {
    const inList = warnings.filter((warning) => warning.list === list);
    if (inList.length === 0) return settings.rules[list];
    const gone = new Set(inList.map(({ scope, entry }) => `${scope} ${entry}`));
    const added = inList.flatMap(({ scope, fix: { replacement: text } = {} }) =>
      text ? (rewritten({ text, list, scope, file: SETTINGS_FILES[scope] }, text) ?? []) : [],
    );
    const kept = settings.rules[list].filter(({ scope, text }) => !gone.has(`${scope} ${text}`));
    // The new rules go first, so that a `!` rule further down still applies to them.
    return [...added, ...kept];
  }
  return { ...settings, rules: { deny: fixed('deny'), ask: fixed('ask'), allow: fixed('allow') } };
}
