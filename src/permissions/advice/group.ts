import { TITLES, type Kind } from './kinds.ts';
import type { Severity, Warning } from './warning.ts';

export interface WarningGroup<Each = Warning> {
  kind: Kind;
  severity: Severity;
  /** What the warnings have in common, as a heading. */
  title: string;
  warnings: Each[];
}

/** Groups the warnings of the same kind and severity, in the order in which each first appears. */
export function groupWarnings<Each extends Warning>(warnings: Each[]): WarningGroup<Each>[] {
  const groups = new Map<string, WarningGroup<Each>>();
  for (const warning of warnings) {
    const { kind, severity } = warning;
    const key = `${severity} ${kind}`;
    const group = groups.get(key) ?? { kind, severity, title: TITLES[kind], warnings: [] };
    group.warnings.push(warning);
    groups.set(key, group);
  }
  return [...groups.values()];
}
