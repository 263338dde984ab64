// Saves every file of the site in a cache, which the service worker reads when the network fails.
import { siteUrl } from '../url.ts';
import { cachePrefixes, FILE_LIST, type FileList } from './cache-names.ts';

const PARALLEL_DOWNLOADS = 4;
const LIST_URL = siteUrl(`/${FILE_LIST}`);

const prefix = () => cachePrefixes(location.origin + siteUrl('/')).saved;
const copies = async () => (await caches.keys()).filter((name) => name.startsWith(prefix()));

/** Browsers offer service workers only over https or on loopback, and some not in private windows. */
export const canSave = () => 'serviceWorker' in navigator && !import.meta.env.DEV;

export const sizeOf = ({ files }: FileList) => files.reduce((sum, { bytes }) => sum + bytes, 0);

async function download(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { cache: 'no-store', signal });
  if (!response.ok) throw new Error(`${url} could not be downloaded (status ${response.status}).`);
  // Some hosts redirect `.html` addresses, and a browser will not open a redirected copy as a page.
  return new Response(response.body, response);
}

export const fetchFileList = async (signal?: AbortSignal): Promise<FileList> =>
  (await download(LIST_URL, signal)).json();

/** Whether any copy takes up room, even an unfinished one. */
export const hasCopy = async () => (await copies()).length > 0;

/** What the complete copy holds, if there is one. */
export async function savedFileList(): Promise<FileList | undefined> {
  for (const cacheName of await copies()) {
    const list = await caches.match(LIST_URL, { cacheName });
    if (list) return list.json();
  }
  return undefined;
}

export async function deleteCopies(except?: string): Promise<void> {
  for (const name of await copies()) if (name !== except) await caches.delete(name);
}

/** Carries on from any unfinished copy. An older copy is deleted only when this one is complete. */
export async function saveCopy(
  list: FileList,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const name = prefix() + list.release;
  const cache = await caches.open(name);
  const waiting = [...list.files];
  const total = sizeOf(list);
  let done = 0;

  async function saveWaitingFiles(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const url = siteUrl(`/${file.path}`);
      if (!(await cache.match(url))) await cache.put(url, await download(url, signal));
      signal.throwIfAborted();
      onProgress((done += file.bytes) / total);
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, saveWaitingFiles));
  // The files are of no use without the worker that serves them.
  await navigator.serviceWorker.register(siteUrl('/sw.js'));
  await navigator.serviceWorker.ready;
  await cache.put(LIST_URL, Response.json(list));
  await deleteCopies(name);
}
