import {
  applyDelta,
  deltaBetween,
  emptyJournal,
  type Journal,
  type JournalDelta,
} from '../../runtime/journal.ts';
import { runKey, type RunId, type SavedSession } from '../../runtime/protocol.ts';

const FORMAT = 'dispatch-lab/workspace';
const VERSION = 1;

/** What one action changed in a session. Storing only this keeps a step cheap in a long run. */
export interface Amendment {
  seat: RunId;
  runs: (RunId & { delta: JournalDelta })[];
}

export const packSession = (session: SavedSession) => ({
  format: FORMAT,
  version: VERSION,
  session,
});

/** Throws an error that names the cause. */
export function unpackSession(stored: unknown, amendments: Amendment[] = []): SavedSession {
  const { format, version, session } = Object(stored);
  if (format !== FORMAT) throw new Error('It is not a Dispatch Lab workspace.');
  if (version !== VERSION)
    throw new Error(`It is version ${version}, and this release reads version ${VERSION}.`);
  if (!session?.seat || !Array.isArray(session.runs)) throw new Error('Its runs are missing.');
  return amendments.reduce(amend, session);
}

function amend(session: SavedSession, amendment: Amendment): SavedSession {
  const runs = new Map(session.runs.map((run) => [runKey(run), run]));
  for (const { delta, ...seat } of amendment.runs) {
    const journal = applyDelta(runs.get(runKey(seat))?.journal ?? emptyJournal(), delta);
    runs.set(runKey(seat), { ...seat, journal });
  }
  return { seat: amendment.seat, runs: [...runs.values()] };
}

/** Gives a function that tells how a session differs from when it last saw it. */
export function amendmentTracker(): (session: SavedSession) => Amendment {
  const seen = new Map<string, Journal>();
  return ({ seat, runs }) => ({
    seat,
    runs: runs.map(({ journal, ...run }) => {
      const before = seen.get(runKey(run)) ?? emptyJournal();
      const delta = deltaBetween(before, journal);
      seen.set(runKey(run), applyDelta(before, delta));
      return { ...run, delta };
    }),
  });
}
