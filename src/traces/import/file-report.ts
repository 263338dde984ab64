// What reading one file showed, apart from its events. It is plain data, so the files of an import can
// be read on several threads, and their reports put together afterwards.
import type { ImportReport, Skipped } from '../trace.ts';
import { addWarning, sentencesOf, type Warnings } from './warnings.ts';

const REUSED_IDS =
  'Several responses share one id, as they do behind some relays. They were told apart by their order and their token counts.';

export interface FileReport {
  name: string;
  /** Why the file was refused, if it was. */
  why?: string;
  /** The session id of its first familiar record. It is missing if there was no such record. */
  firstSessionId?: string;
  sessionIds: Set<string>;
  skipped: Skipped;
  warnings: Warnings;
}

export const emptyReport = (name: string): FileReport => ({
  name,
  sessionIds: new Set(),
  skipped: { broken: 0, unknown: new Map() },
  warnings: new Map(),
});

export function addUnknown({ unknown }: Skipped, type: string, count = 1): void {
  unknown.set(type, (unknown.get(type) ?? 0) + count);
}

/** Takes the files' reports in reading order, and the names of the sessions that had reused ids. */
export function combineReports(reports: FileReport[], withReusedIds: string[]): ImportReport {
  const refused: ImportReport['refused'] = [];
  const { skipped, warnings } = emptyReport('');
  for (const { name, why, ...report } of reports) {
    for (const [message, { first, count }] of report.warnings)
      addWarning(warnings, message, first, count);
    if (why !== undefined) {
      refused.push({ name, why });
      continue;
    }
    skipped.broken += report.skipped.broken;
    skipped.firstBroken ??= report.skipped.firstBroken;
    for (const [type, count] of report.skipped.unknown) addUnknown(skipped, type, count);
  }
  for (const name of withReusedIds) addWarning(warnings, REUSED_IDS, name);
  return { skipped, refused, warnings: sentencesOf(warnings) };
}
