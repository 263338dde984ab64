import { adviceOn } from '../advice.ts';
import type { Location } from '../location.ts';
import { entryLinesIn } from '../settings/entry-lines.ts';
import { SCOPES } from '../settings/scopes.ts';
import { mergeSettings, readSettingsFiles, type SettingsTexts } from '../settings/settings.ts';
import { warningsAbout } from '../settings/warnings.ts';
import { SEVERITIES, type Warning } from './warning.ts';

export { groupWarnings, type WarningGroup } from './group.ts';
export type { Fix, Severity, VerdictChange, Warning } from './warning.ts';

/** Lists what the author of the settings should know, from the most harmful. */
export function reviewSettings(texts: SettingsTexts, _location: Location): Warning[] {
  const lines = new Map(SCOPES.map((scope) => [scope, entryLinesIn(texts[scope] ?? '')]));
  const problems = warningsAbout(readSettingsFiles(texts)).map(({ scope, message }): Warning => {
    return { kind: 'ignored-setting', severity: 'warning', scope, message };
  });
  const advice = adviceOn(mergeSettings(texts)).map(({ kind, rule, message }): Warning => {
    const { scope, list, text } = rule;
    const isDeadGuard = list !== 'allow' && kind === 'never consulted';
    return {
      kind: kind.replace(' ', '-'),
      severity: isDeadGuard ? 'error' : 'warning',
      scope,
      line: lines.get(scope)?.(list, text),
      list,
      entry: text,
      message,
    };
  });
  const all = [...problems, ...advice];
  return SEVERITIES.flatMap((severity) => all.filter((it) => it.severity === severity));
}
