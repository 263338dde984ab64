// Reads and deletes all that the site has stored. Formats do not matter here, so an item that this
// release cannot open can still be listed, exported and deleted.
import { isOurs, type Item } from '../../storage/item.ts';
import { transaction } from '../../storage/database.ts';

export async function readItems(): Promise<Item[]> {
  const items: Item[] = [];
  for (let index = 0; index < localStorage.length; index++) {
    const name = localStorage.key(index) ?? '';
    items.push({ store: 'local', name, text: localStorage.getItem(name) ?? '' });
  }
  await transaction('readonly', async (table) => {
    for (const name of await table.names()) {
      const [keys, values] = [await table.keys([name]), await table.values([name])];
      const parts = keys.map((key, index): [IDBValidKey, unknown] => [key, values[index]]);
      items.push({ store: 'database', name, value: await table.get(name), parts });
    }
  });
  return items.filter(isOurs);
}

export async function deleteItems(items: Item[]): Promise<void> {
  await transaction('readwrite', (table) => {
    for (const { store, name } of items) if (store === 'database') table.deleteWithParts(name);
  });
  for (const { store, name } of items) if (store === 'local') localStorage.removeItem(name);
}

/** Roughly how many bytes a value takes. The browser gives only a total for the whole site. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (value instanceof Uint8Array) return value.length;
  if (value instanceof Blob) return value.size;
  if (typeof value !== 'object' || value === null) return 8;
  const members = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return members.reduce((sum: number, member) => sum + sizeOf(member), 0);
}
