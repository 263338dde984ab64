import type { Severity, Warning } from '../../../permissions/advice/warning.ts';
import { lineNamedBy } from '../../../permissions/settings/problem.ts';
import type { Scope } from '../../../permissions/settings/scopes.ts';
import { isIgnored, type SettingsFile } from '../../../permissions/settings/settings-file.ts';

/** The severity of each marked line, by its number. */
export type Marks = ReadonlyMap<number | undefined, Severity>;

/** `warnings` are ranked by harm, and a line with several takes the severity of its first. */
export function marksIn(scope: Scope, files: SettingsFile[], warnings: Warning[] = []): Marks {
  const invalid = files.find((file) => file.scope === scope && isIgnored(file));
  if (invalid) return new Map(invalid.problems.map((problem) => [lineNamedBy(problem), 'error']));
  const own = warnings.filter((warning) => warning.scope === scope);
  return new Map(own.toReversed().map(({ line, severity }) => [line, severity]));
}
