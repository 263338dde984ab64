// Export and import. This brings the zip library with it, so it loads only when it is used.
import { readBackup, writeBackup } from '../../storage/backup.ts';
import type { Item } from '../../storage/item.ts';
import {
  MAX_PROGRESS_BYTES,
  parseProgress,
  PROGRESS_KEY,
  serialiseProgress,
} from '../../storage/progress.ts';
import { download } from '../download.ts';
import { readItems } from './items.ts';

export { mergeItems } from './merge.ts';

export async function exportAll(): Promise<void> {
  const backup = await writeBackup(await readItems());
  download(`dispatch-lab-${new Date().toISOString().slice(0, 10)}.zip`, backup, backup.type);
}

/** Reads a backup, or a progress file, which is all that the first release exported. */
export async function itemsIn(file: File): Promise<Item[]> {
  const isZip = (await file.slice(0, 2).text()) === 'PK';
  if (isZip) return readBackup(file);
  if (file.size > MAX_PROGRESS_BYTES)
    throw new Error('It is not a zip, and is over the 1 MB limit for a progress file.');
  const text = serialiseProgress(parseProgress(await file.text()));
  return [{ store: 'local', name: PROGRESS_KEY, text }];
}
