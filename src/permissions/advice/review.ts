// This is the entry to the advice on settings, for the site and for the `check` command. It finds
// what does not do what its author meant, and ranks that by harm. docs/advice.md lists the kinds.
import { anchorsOf, type Location } from '../location.ts';
import { RULE_LISTS } from '../rule.ts';
import { entryLinesIn } from '../settings/entry-lines.ts';
import { SETTINGS_FILES } from '../settings/scopes.ts';
import { isIgnored, type SettingsFile } from '../settings/settings-file.ts';
import { mergeSettings, readSettingsFiles, type SettingsTexts } from '../settings/settings.ts';
import { warningsAbout } from '../settings/warnings.ts';
import {
  warningOnProblem,
  warningsOnDirectories,
  warningsOnHooks,
  warningsOnRepeatedKeys,
} from './file-warnings.ts';
import type { ReviewContext } from './finding.ts';
import { keysIn } from './key-lines.ts';
import { TITLES } from './kinds.ts';
import { RuleSearch } from './rule-search.ts';
import { warningOnMalformed, warningOnRule } from './rule-warnings.ts';
import type { Entry } from './try-fix.ts';
import { SEVERITIES, type Warning } from './warning.ts';

export { groupWarnings, type WarningGroup } from './group.ts';
export type { Warning } from './warning.ts';

const KINDS = Object.keys(TITLES);

const byHarm = (one: Warning, other: Warning) =>
  SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity) ||
  KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind);

/** An entry that a list repeats is reviewed once. */
const distinct = <Each extends Entry>(entries: Each[]) => [
  ...new Map(entries.map((it) => [`${it.scope} ${it.list} ${it.text}`, it])).values(),
];

/** Lists the warnings, from the most harmful. A file that is ignored as invalid gets none. */
export function reviewSettings(texts: SettingsTexts, location: Location): Warning[] {
  const settings = mergeSettings(texts);
  const rules = distinct(RULE_LISTS.flatMap((list) => settings.rules[list]));
  // A rule is for the whole project, so its examples are judged from the top.
  const anchors = anchorsOf({ ...location, cwd: location.root });
  const exceptions = rules.filter(({ specifier }) => specifier?.startsWith('!'));
  const context: ReviewContext = {
    settings,
    anchors,
    exists: location.exists,
    search: new RuleSearch(rules, anchors),
    listsWithExceptions: new Set(exceptions.map(({ list }) => list)),
  };
  const files = readSettingsFiles(texts);
  const problems = warningsAbout(files);

  function reviewFile(file: SettingsFile): Warning[] {
    const { scope } = file;
    const [keys, lineOf] = [keysIn(texts[scope] ?? ''), entryLinesIn(texts[scope] ?? '')];
    const own = problems.filter((problem) => problem.scope === scope);
    const malformed = own.flatMap(({ malformed }) =>
      malformed ? { ...malformed, scope, file: SETTINGS_FILES[scope] } : [],
    );
    const onEntries = [
      ...distinct(malformed).map((entry) => warningOnMalformed(entry, context)),
      ...rules.flatMap((rule) => (rule.scope === scope && warningOnRule(rule, context)) || []),
    ];
    return [
      ...own.flatMap((problem) => (problem.malformed ? [] : warningOnProblem(problem, keys))),
      ...warningsOnRepeatedKeys(file, keys),
      ...warningsOnHooks(file, keys),
      ...warningsOnDirectories(file, lineOf, anchors),
      ...onEntries.map((it) => ({ ...it, line: lineOf(it.list ?? '', it.entry ?? '') })),
    ];
  }

  return files
    .filter((file) => !isIgnored(file))
    .flatMap(reviewFile)
    .sort(byHarm);
}
