// Shows a rule with the place where it is written, and the other parts of a report that `why` and
// `check` share.
import type { RuleReference } from '../permissions/decision.ts';
import { entryLinesIn } from '../permissions/settings/entry-lines.ts';
import { SCOPES, type Scope } from '../permissions/settings/scopes.ts';
import { isIgnored } from '../permissions/settings/settings-file.ts';
import { readSettingsFiles } from '../permissions/settings/settings.ts';
import type { WayIn } from '../policy/other-ways/other-ways.ts';
import { displayPath } from '../workspace/paths.ts';
import type { Project } from './project.ts';

export interface LocatedRule extends RuleReference {
  scope?: Scope;
  line?: number;
}

/** Returns a function that adds a rule's scope and line to it. */
export function ruleLocator({ texts, paths }: Project): (rule: RuleReference) => LocatedRule {
  const lines = new Map(SCOPES.map((scope) => [scope, entryLinesIn(texts[scope] ?? '')]));
  return (rule) => {
    const scope = SCOPES.find((each) => paths[each] === rule.file);
    return { ...rule, scope, line: scope && lines.get(scope)?.(rule.list, rule.text) };
  };
}

/** A place as editors and terminals recognise it, such as `.claude/settings.json:4`. */
export function placeOf({ file, line }: { file: string; line?: number }, cwd: string): string {
  return `${displayPath(cwd, file)}${line ? `:${line}` : ''}`;
}

export interface FileStatus {
  scope: Scope;
  file: string;
  status: 'read' | 'missing' | 'invalid';
  /** Why an invalid file is ignored. */
  problems: string[];
}

export function statusOfFiles({ texts, paths }: Project): FileStatus[] {
  return readSettingsFiles(texts).map((reading) => {
    const { scope } = reading;
    const problems = isIgnored(reading) ? reading.problems.map(({ message }) => message) : [];
    const status =
      texts[scope] === undefined ? 'missing' : problems.length > 0 ? 'invalid' : 'read';
    return { scope, file: paths[scope], status, problems };
  });
}

export function describeFilesRead(files: FileStatus[], cwd: string): string {
  const found = files.filter(({ status }) => status !== 'missing');
  if (found.length === 0) return 'No settings file was found.';
  return `Settings: ${found.map((file) => placeOf(file, cwd)).join(', ')}.`;
}

export function describeInvalidFiles(files: FileStatus[], cwd: string): string[] {
  return files
    .filter(({ status }) => status === 'invalid')
    .flatMap((file) => [
      file.scope === 'managed'
        ? `Claude Code refuses to start with this ${placeOf(file, cwd)}. Here it is ignored.`
        : `All of ${placeOf(file, cwd)} is ignored. Its deny rules are off too.`,
      ...file.problems.map((problem) => `  ${problem}`),
    ]);
}

export function describeWayIn({ how, steps }: WayIn): string[] {
  return [steps.map(({ call }) => call).join(', then '), `  ${how}`];
}
