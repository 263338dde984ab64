import type { Files } from '../../../workspace/files.ts';

/**
 * Keeps a server's data in a file outside the project, so that Back restores it with the other
 * files.
 */
export function storeAt<Item>(files: Files, name: string, seed: Item[]) {
  const path = `/var/lib/mcp/${name}.json`;
  return {
    load: (): Item[] => (files.stat(path) ? JSON.parse(files.readText(path)) : seed),
    save: (items: Item[]) => files.write(path, JSON.stringify(items), { parents: true }),
  };
}

export const textResult = (text: string) => ({ content: [{ type: 'text' as const, text }] });
