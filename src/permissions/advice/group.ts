import type { Severity, Warning } from './warning.ts';

export interface WarningGroup {
  kind: string;
  severity: Severity;
  /** What the warnings have in common, as a heading. */
  title: string;
  warnings: Warning[];
}

/** Groups the warnings of the same kind and severity, in the order in which each first appears. */
export function groupWarnings(warnings: Warning[]): WarningGroup[] {
  const groups = new Map<string, WarningGroup>();
  for (const warning of warnings) {
    const { kind, severity } = warning;
    const key = `${severity} ${kind}`;
    const group = groups.get(key) ?? { kind, severity, title: kind, warnings: [] };
    group.warnings.push(warning);
    groups.set(key, group);
  }
  return [...groups.values()];
}
