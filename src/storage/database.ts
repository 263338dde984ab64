// The site's one IndexedDB table. Each thing in it has a name, such as "trace:abc", which is its
// key. If it has parts, their keys are lists that begin with that name.
import { createStore, promisifyRequest } from 'idb-keyval';

const withObjectStore = createStore('keyval-store', 'keyval');

/** An array sorts after any string or number, so this range holds every longer key. */
const startingWith = (prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

const tableOf = (store: IDBObjectStore) => ({
  get: (key: IDBValidKey) => promisifyRequest<unknown>(store.get(key)),
  has: async (key: IDBValidKey) => (await promisifyRequest(store.count(key))) > 0,
  /** The name of each thing in the table, in order. A list sorts after any name. */
  names: async () =>
    (await promisifyRequest(store.getAllKeys(IDBKeyRange.bound('', [], false, true)))) as string[],
  /** The keys that begin with `prefix`, in order. */
  keys: (prefix: string[]) => promisifyRequest(store.getAllKeys(startingWith(prefix))),
  /** The values for `keys(prefix)`, in the same order. */
  values: (prefix: string[]) => promisifyRequest<unknown[]>(store.getAll(startingWith(prefix))),
  put: (key: IDBValidKey, value: unknown) => void store.put(value, key),
  delete: (key: IDBValidKey) => void store.delete(key),
  deleteWithParts(name: string): void {
    store.delete(name);
    store.delete(startingWith([name]));
  },
});

export type Table = ReturnType<typeof tableOf>;

/**
 * Does all of `work` or none of it, with no other tab writing in between. It resolves once the
 * changes are committed. `work` may await only the table, or the browser ends the transaction.
 */
export function transaction<Result>(
  mode: IDBTransactionMode,
  work: (table: Table) => Result | Promise<Result>,
): Promise<Result> {
  return withObjectStore(mode, (store) => {
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const result = (async () => work(tableOf(store)))();
    const open = store.transaction;
    open.oncomplete = () => resolve(result);
    open.onabort = () => reject(open.error);
    result
      .catch((error: unknown) => {
        reject(error);
        // If a request failed, the browser is aborting the transaction already.
        if (!open.error) open.abort();
      })
      .catch(() => undefined);
    return promise;
  });
}
