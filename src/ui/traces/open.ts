import { keyOf } from '../../course/protocol.ts';
import { serialiseRun } from '../../traces/saved-trace.ts';
import { siteUrl } from '../url.ts';
import type { LibraryEntry } from './library.ts';
import { savedTrace } from './saved.ts';
import { load } from './store.ts';

const asFile = (name: string, text: string) => ({ name, blob: new Blob([text]) });

export function openFromLibrary(entry: LibraryEntry): Promise<void> {
  return load(async () => {
    const response = await fetch(siteUrl(`/library/${entry.id}.json`)).catch(() => undefined);
    if (!response?.ok)
      throw new Error('That trace could not be downloaded. Check your connection.');
    return Object.entries<string>(await response.json()).map((file) => asFile(...file));
  }, entry);
}

export function openSaved(id: string): Promise<void> {
  return load(async () => {
    const { title, text } = await savedTrace(id);
    return [asFile(title, text)];
  });
}

/** The stored run of an exercise that keeps its work, as a file in the saved-trace format. */
export async function storedRun(exercise: string, title: string, root: string) {
  const session = await (await import('../sandbox/project/storage.ts')).storedSession(exercise);
  const run = session?.runs.find((run) => keyOf(run) === keyOf(session.seat));
  return run
    ? [asFile(title, serialiseRun({ title, root, driver: run.driver, events: run.journal.events }))]
    : [];
}
