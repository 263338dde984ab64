import { filesOf } from '../../../runtime/journal.ts';
import { runKey, type SavedSession } from '../../../runtime/protocol.ts';
import { messageOf } from '../../../text/error-message.ts';
import type { Snapshot } from '../../../workspace/snapshot.ts';
import { readProgress } from '../../progress/store.ts';
import type { SandboxStore } from '../store.ts';
import { sessionWriter, storedSession } from './database.ts';

/** The run that the learner last had on screen. */
export async function storedRun(
  exercise: string,
): Promise<SavedSession['runs'][number] | undefined> {
  const session = await storedSession(exercise);
  return session?.runs.find((run) => runKey(run) === runKey(session.current));
}

export async function storedFiles(exercise: string): Promise<Snapshot | undefined> {
  const run = await storedRun(exercise);
  return run && filesOf(run.journal);
}

/**
 * Restores the saved session, and then saves every change. Unreadable data is never overwritten.
 */
export async function startSaving(
  store: SandboxStore,
  report: (status: string) => void,
): Promise<void> {
  const { id, continues } = store.outline;
  let found: SavedSession | undefined;
  let origin = '';
  await store.restore(async () => {
    try {
      found = await storedSession(id);
    } catch (error) {
      report(
        `Your stored work cannot be read, so it is left as it is and nothing is saved. ${messageOf(error)}`,
      );
      return undefined;
    }
    const write = sessionWriter(id);
    store.onChange = (session) => {
      report(`${origin}Saving…`);
      write(session).then(
        () => report(`${origin}Saved in this browser.`),
        (error: unknown) =>
          report(`Not saved, so download the project to keep it. ${messageOf(error)}`),
      );
    };
    if (found) report('Your work is restored.');
    return found;
  });

  if (found || !continues || !store.onChange || !readProgress().progress[continues]) return;
  const files = await storedFiles(continues).catch(() => undefined);
  if (!files) return;
  origin = 'Your build from the last lesson was carried over. ';
  await store.act({ type: 'load', files });
}
