// The review of the settings as the permissions page shows it: in groups, and with what each fix
// would do to the learner's own list of calls.
import { groupWarnings, reviewSettings, type WarningGroup } from '../permissions/advice/review.ts';
import type { VerdictChange, Warning } from '../permissions/advice/warning.ts';
import type { Mode, Verdict } from '../permissions/decision.ts';
import { ruleFromText, type Rule } from '../permissions/rule.ts';
import {
  mergeSettings,
  type Settings,
  type SettingsTexts,
} from '../permissions/settings/settings.ts';
import { verdictOn } from './policy.ts';
import { readCall } from './written-call.ts';

/** Previewing a fix judges every call again, so only the first few of a group are previewed. */
const MAX_LISTED = 10;

export interface AdviceInput {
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

export function advise({ texts, calls, mode, root }: AdviceInput): AdviceGroup[] {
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

/** Makes the fixes in the merged settings, which is far quicker than reading the files again. */
function withFixes(settings: Settings, warnings: Warning[]): Settings {
  function fixed(list: Verdict): Rule[] {
    const byEntry = new Map(
      warnings
        .filter((each) => each.list === list)
        .map((each) => [`${each.scope} ${each.entry}`, each]),
    );
    if (byEntry.size === 0) return settings.rules[list];
    const replacementFor = ({ scope, fix }: Warning) =>
      (fix?.replacement && ruleFromText(fix.replacement, list, scope)) || [];
    const inPlace = settings.rules[list].flatMap((rule) => {
      const warning = byEntry.get(`${rule.scope} ${rule.text}`);
      return warning ? replacementFor(warning) : rule;
    });
    // A malformed entry is not among the rules, so its place is unknown and it is put first.
    const malformed = [...byEntry.values()].filter(({ kind }) => kind === 'malformed');
    return [...malformed.flatMap(replacementFor), ...inPlace];
  }
  return { ...settings, rules: { deny: fixed('deny'), ask: fixed('ask'), allow: fixed('allow') } };
}
