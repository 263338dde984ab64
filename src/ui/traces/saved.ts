import { transaction } from '../../storage/database.ts';
import {
  packTrace,
  TRACE_PREFIX,
  unpackTrace,
  type SavedTrace,
} from '../../storage/trace/saved-trace.ts';
import { serialiseRun, type SavedRun } from '../../storage/trace/trace.ts';
import { download } from '../download.ts';
import { askForPersistence } from '../saving/browser.ts';

/** Returns the id by which the files can be opened again. Ids sort by age. */
export async function saveFiles(title: string, files: SavedTrace['files']): Promise<string> {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint16Array(1))[0]}`;
  // A picked file only points to the disk, and would stop opening once the original had changed.
  const copies = await Promise.all(
    files.map(async ({ name, blob }) => ({ name, blob: await new Response(blob.stream()).blob() })),
  );
  await transaction('readwrite', (table) => table.put(TRACE_PREFIX + id, packTrace(title, copies)));
  askForPersistence();
  return id;
}

export const saveLog = (title: string, text: string) =>
  saveFiles(title, [{ name: title, blob: new Blob([text]) }]);

export const saveRun = (run: SavedRun) => saveLog(run.title, serialiseRun(run));

export function exportRun(run: SavedRun): void {
  download(
    `${run.title.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '')}.jsonl`,
    serialiseRun(run),
    'application/jsonl',
  );
}

export async function savedTrace(id: string): Promise<SavedTrace> {
  const saved = await transaction('readonly', (table) => table.get(TRACE_PREFIX + id));
  if (!saved) throw new Error('This browser has no such saved run or transcript.');
  return unpackTrace(saved);
}

/** Lists the saved runs and transcripts, newest first. */
export function savedTraces(): Promise<{ id: string; title: string; savedAt: string }[]> {
  return transaction('readonly', async (table) => {
    const names = (await table.names()).filter((name) => name.startsWith(TRACE_PREFIX));
    return Promise.all(
      names.reverse().map(async (name) => {
        const { title, savedAt } = Object(await table.get(name));
        return {
          id: name.slice(TRACE_PREFIX.length),
          title: String(title),
          savedAt: String(savedAt),
        };
      }),
    );
  });
}

export const deleteTrace = (id: string) =>
  transaction('readwrite', (table) => table.delete(TRACE_PREFIX + id));
