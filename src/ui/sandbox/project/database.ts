import { createStore, promisifyRequest } from 'idb-keyval';
import type { SavedSession } from '../../../runtime/protocol.ts';
import {
  amendmentTracker,
  packSession,
  unpackSession,
} from '../../../storage/workspace/workspace.ts';

const inTransaction = createStore('keyval-store', 'keyval');

const keyFor = (exercise: string) => `workspace:${exercise}`;
const amendmentsTo = (key: string) => IDBKeyRange.bound([key], [key, []]);

export async function storedSession(exercise: string): Promise<SavedSession | undefined> {
  const key = keyFor(exercise);
  const [stored, amendments] = await inTransaction('readonly', (table) =>
    Promise.all([
      promisifyRequest(table.get(key)),
      promisifyRequest(table.getAll(amendmentsTo(key))),
    ]),
  );
  return stored === undefined ? undefined : unpackSession(stored, amendments);
}

/** Returns a function that saves a session. It writes all of it once, and then only the changes. */
export function sessionWriter(exercise: string): (session: SavedSession) => Promise<void> {
  const key = keyFor(exercise);
  const writer = Math.random();
  const amendmentOf = amendmentTracker();
  let writes = 0;

  return (session) => {
    const amendment = amendmentOf(session);
    const startedOver = amendment.runs.some(({ delta }) => delta.keep.checkpoints === 0);
    const [previous, next] = [
      [key, writer, writes],
      [key, writer, ++writes],
    ];
    return inTransaction('readwrite', async (table) => {
      // The previous write is missing if it failed, or if another tab has written since.
      if (!startedOver && (await promisifyRequest(table.count(previous)))) {
        table.put(amendment, next);
      } else {
        table.put(packSession(session), key);
        table.delete(amendmentsTo(key));
        table.put({ ...amendment, runs: [] }, next);
      }
      await promisifyRequest(table.transaction);
    });
  };
}
