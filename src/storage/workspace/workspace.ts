// A saved workspace is a whole sandbox session: the journal of each run, and which run was on
// screen. This module writes the current version, and reads every version that has been released.
import { applyDelta, deltaBetween, emptyJournal, type Journal } from '../../runtime/journal.ts';
import { runKey, type SavedSession } from '../../runtime/protocol.ts';
import { applyAmendments } from './amendments.ts';
import { restoreJournal, storeDelta, storeJournal } from './convert.ts';
import { migrateVersion1, type AmendmentV1 } from './version-1.ts';
import type { StoredAmendment, StoredSession } from './version-2.ts';

const FORMAT = 'dispatch-lab/workspace';
const VERSION = 2;

export function packSession({ current, runs }: SavedSession) {
  const session: StoredSession = {
    current,
    runs: runs.map(({ journal, ...id }) => ({ ...id, journal: storeJournal(journal) })),
  };
  return { format: FORMAT, version: VERSION, session };
}

/**
 * Reads a stored session, with the amendments that were stored after it. They always have its
 * version, because storing a session whole deletes them. Throws an error that names the cause.
 */
export function unpackSession(stored: unknown, amendments: unknown[] = []): SavedSession {
  const { current, runs } = toCurrentVersion(stored, amendments);
  return {
    current,
    runs: runs.map(({ journal, ...id }) => ({ ...id, journal: restoreJournal(journal) })),
  };
}

function toCurrentVersion(stored: unknown, amendments: unknown[]): StoredSession {
  const { format, version, session } = Object(stored);
  if (format !== FORMAT) throw new Error('It is not a Dispatch Lab workspace.');
  if (version !== 1 && version !== VERSION) {
    throw new Error(`It is version ${version}, and this release reads up to version ${VERSION}.`);
  }
  if (!Array.isArray(session?.runs) || !(session.current ?? session.seat)) {
    throw new Error('Its runs are missing.');
  }
  return version === 1
    ? migrateVersion1(session, amendments as AmendmentV1[])
    : amend(session, amendments as StoredAmendment[]);
}

function amend(session: StoredSession, amendments: StoredAmendment[]): StoredSession {
  const { current } = amendments.at(-1) ?? session;
  return { current, runs: applyAmendments(session.runs, amendments) };
}

/** Returns a function that reports how a session has changed since that function last saw it. */
export function amendmentTracker(): (session: SavedSession) => StoredAmendment {
  const lastSeen = new Map<string, Journal>();
  return ({ current, runs }) => ({
    current,
    runs: runs.map(({ journal, ...id }) => {
      const before = lastSeen.get(runKey(id)) ?? emptyJournal();
      const delta = deltaBetween(before, journal);
      lastSeen.set(runKey(id), applyDelta(before, delta));
      return { ...id, delta: storeDelta(delta) };
    }),
  });
}
