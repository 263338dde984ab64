// The warnings about one settings file that are not about any one rule.
import { BLOCKING_EVENTS } from '../settings/hook-events.ts';
import { holdsGuard } from '../settings/misplaced-keys.ts';
import { asCode } from '../settings/problem.ts';
import type { SettingsFile } from '../settings/settings-file.ts';
import type { SettingsWarning } from '../settings/warnings.ts';
import { isWholeDrive } from './checks/broad-access.ts';
import { whyHookNeverRuns } from './checks/hooks.ts';
import type { EntryLines } from '../settings/entry-lines.ts';
import type { Anchors } from '../match/path.ts';
import type { Keys } from './key-lines.ts';
import type { Warning } from './warning.ts';

export function warningOnProblem(problem: SettingsWarning, keys: Keys): Warning {
  const { scope, message, path, losesGuard, isUnmodelled } = problem;
  const where = { scope, line: path && keys.lineOf(path), message };
  if (isUnmodelled) return { kind: 'not-modelled', severity: 'note', ...where };
  return { kind: 'ignored-setting', severity: losesGuard ? 'error' : 'warning', ...where };
}

export function warningsOnRepeatedKeys({ scope }: SettingsFile, keys: Keys): Warning[] {
  return keys.overwritten
    .filter(({ key, value }) => holdsGuard(key, value) && typeof value === 'object')
    .map(({ key, line }) => {
      const message = `${asCode(key)} is written again further down, and only the last one counts.`;
      return { kind: 'ignored-setting', severity: 'error', scope, line, message };
    });
}

export function warningsOnHooks({ scope, hooks }: SettingsFile, keys: Keys): Warning[] {
  return hooks.flatMap((hook) => {
    const why = whyHookNeverRuns(hook);
    if (!why) return [];
    return {
      kind: 'dead-hook',
      severity: BLOCKING_EVENTS.includes(hook.event) && !hook.async ? 'error' : 'warning',
      scope,
      line: keys.lineOf(['hooks', hook.event]),
      message: `The \`${hook.event}\` hook ${asCode(hook.command)} never runs: ${why}.`,
    };
  });
}

export function warningsOnDirectories(
  { scope, directories }: SettingsFile,
  lineOf: EntryLines,
  anchors: Anchors,
): Warning[] {
  return directories
    .filter((directory) => isWholeDrive(directory, anchors))
    .map((directory) => ({
      kind: 'whole-drive',
      severity: 'warning',
      scope,
      line: lineOf('additionalDirectories', directory),
      message: `${asCode(directory)} in \`additionalDirectories\` lets everything in it be read unasked, your keys included.`,
    }));
}
