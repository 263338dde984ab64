import { del, get, keys, set } from 'idb-keyval';
import { packTrace, unpackTrace, type SavedTrace } from '../../storage/trace/saved-trace.ts';
import { serialiseRun, type SavedRun } from '../../storage/trace/trace.ts';
import { download } from '../download.ts';

const PREFIX = 'trace:';

export async function saveLog(title: string, text: string): Promise<string> {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint16Array(1))[0]}`;
  await set(PREFIX + id, packTrace(title, text));
  return id;
}

export const saveRun = (run: SavedRun) => saveLog(run.title, serialiseRun(run));

export function exportRun(run: SavedRun): void {
  download(
    `${run.title.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '')}.jsonl`,
    serialiseRun(run),
    'application/jsonl',
  );
}

export async function savedTrace(id: string): Promise<SavedTrace> {
  const saved = await get<SavedTrace>(PREFIX + id);
  if (!saved) throw new Error('This browser has no such saved run.');
  return unpackTrace(saved);
}

/** Lists the saved runs, newest first. */
export async function savedTraces(): Promise<{ id: string; title: string; savedAt: string }[]> {
  const stored = (await keys())
    .map(String)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .reverse();
  return Promise.all(
    stored.map(async (key) => {
      const { title, savedAt } = Object(await get(key));
      return { id: key.slice(PREFIX.length), title: String(title), savedAt: String(savedAt) };
    }),
  );
}

export const deleteTrace = (id: string) => del(PREFIX + id);
