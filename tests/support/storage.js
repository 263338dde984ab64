// A browser's storage, for tests in Node. Importing this gives each test an empty one.
import 'fake-indexeddb/auto';
import { beforeEach, onTestFinished, vi } from 'vitest';
import { DurableSession } from '../../src/course/durable-session.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { deleteItems, readItems } from '../../src/ui/storage/items.ts';

const quotaError = () => new DOMException('No room.', 'QuotaExceededError');
const texts = new Map();
let full = false;

vi.stubGlobal('localStorage', {
  get length() {
    return texts.size;
  },
  key: (index) => [...texts.keys()][index],
  getItem: (key) => texts.get(key) ?? null,
  removeItem: (key) => void texts.delete(key),
  setItem(key, text) {
    if (full) throw quotaError();
    texts.set(key, text);
  },
});

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  // Only the record that is written last fails, so the steps before it have to be rolled back.
  if (full && typeof key === 'string') throw quotaError();
  return put.call(this, value, key);
};

export const setStorageFull = (value) => void (full = value);

export async function clearStorage() {
  full = false;
  await deleteItems(await readItems());
}

beforeEach(clearStorage);

/** Opens an exercise as a browser tab does. Opening it again stands for a reload or a second tab. */
export async function openTab(exercise, { id = 'test', ...memory } = {}) {
  const tab = await DurableSession.open(id, exercise, nodePlatform, memory);
  onTestFinished(() => tab.close());
  return Object.assign(tab, {
    async do(...actions) {
      for (const action of actions) await tab.act(action);
    },
    save: async () => (await tab.update()).save,
    file(path) {
      const { files, root } = tab.run.workspace;
      return files.stat(`${root}/${path}`) && files.readText(`${root}/${path}`);
    },
  });
}
