// Reads a workspace that was stored as version 1 or 2, and moves it into an exercise's history.
// Those versions held one journal for each run, stored whole and then amended after each action.
import { runKey, type RunRecord } from '../../runtime/protocol.ts';
import type { Table } from '../database.ts';
import { applyAmendments } from './amendments.ts';
import { restoreJournal } from './convert.ts';
import { historyName, olderName, WORKSPACE_FORMAT } from './names.ts';
import { StepTree } from './step-tree.ts';
import { branchOf } from './steps.ts';
import { migrateVersion1, type AmendmentV1 } from './version-1.ts';
import type { StoredAmendment, StoredSession } from './version-2.ts';

/** The run that was on screen comes last in the list. Throws an error that names the cause. */
export function unpackOlderWorkspace(stored: unknown, amendments: unknown[] = []): RunRecord[] {
  const { current, runs } = toVersion2(stored, amendments);
  const wasOnScreen = (run: RunRecord) => Number(runKey(run) === runKey(current));
  return runs
    .map(({ journal, ...id }) => ({ ...id, journal: restoreJournal(journal) }))
    .sort((a, b) => wasOnScreen(a) - wasOnScreen(b));
}

export async function readOlderWorkspace(table: Table, exercise: string): Promise<RunRecord[]> {
  const name = olderName(exercise);
  const stored = await table.get(name);
  return stored === undefined ? [] : unpackOlderWorkspace(stored, await table.values([name]));
}

export async function addToHistory(table: Table, exercise: string, runs: RunRecord[]) {
  const tree = await StepTree.open(table, historyName(exercise));
  for (const run of runs) await tree.putSteps(run);
  await tree.merge({ current: runs.map(branchOf), earlier: [] });
  tree.writeBranches();
}

/** The older data is deleted in the same transaction, so a failure leaves it as it was. */
export async function migrateOlderWorkspace(table: Table, exercise: string): Promise<void> {
  const runs = await readOlderWorkspace(table, exercise);
  if (runs.length === 0) return;
  await addToHistory(table, exercise, runs);
  table.deleteWithParts(olderName(exercise));
}

function toVersion2(stored: unknown, amendments: unknown[]): StoredSession {
  const { format, version, session } = Object(stored);
  if (format !== WORKSPACE_FORMAT) throw new Error('It is not a Dispatch Lab workspace.');
  if (version !== 1 && version !== 2)
    throw new Error(`It is version ${version}, where version 1 or 2 was expected.`);
  if (!Array.isArray(session?.runs) || !(session.current ?? session.seat))
    throw new Error('Its runs are missing.');
  return version === 1
    ? migrateVersion1(session, amendments as AmendmentV1[])
    : amend(session, amendments as StoredAmendment[]);
}

function amend(session: StoredSession, amendments: StoredAmendment[]): StoredSession {
  const { current } = amendments.at(-1) ?? session;
  return { current, runs: applyAmendments(session.runs, amendments) };
}
