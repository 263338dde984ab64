import { siteUrl } from '../url.ts';
import type { Link } from './address.ts';
import type { LibraryEntry } from './library.ts';
import { savedTrace } from './saved.ts';
import { load } from './store.ts';

const asFile = (name: string, text: string) => ({ name, blob: new Blob([text]) });

export async function libraryFiles(id: string) {
  const response = await fetch(siteUrl(`/library/${id}.json`)).catch(() => undefined);
  if (!response?.ok) throw new Error('That trace could not be downloaded. Check your connection.');
  return Object.entries<string>(await response.json()).map((file) => asFile(...file));
}

export function openFromLibrary(entry: LibraryEntry, link?: Link): Promise<void> {
  return load(() => libraryFiles(entry.id), { library: entry }, link);
}

export function openSaved(id: string, link?: Link): Promise<void> {
  return load(async () => (await savedTrace(id)).files, { saved: id }, link);
}
