// Keeps the bytecode of Python's libraries between visits. It is only a cache: where storage is
// full or blocked, Python compiles them again.
import { siteUrl } from '../url.ts';

const CACHE = 'dispatch-lab-python';
const KEY = siteUrl('/python/bytecode');

export async function loadBytecode(): Promise<Uint8Array | undefined> {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.bytes();
  } catch {
    return undefined;
  }
}

export async function saveBytecode(bytecode: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(KEY, new Response(bytecode));
  } catch {
    // The next start will only be slower.
  }
}
