import { visit } from 'jsonc-parser';

/** Gives the line of an entry of a list in `permissions`, such as `deny`, counting from 1. */
export type EntryLines = (list: string, entry: string) => number | undefined;

/** Finds the lines of all the rules in a valid settings file, in one pass over its text. */
export function entryLinesIn(text: string): EntryLines {
  const linesByList = new Map<unknown, Map<string, number>>();
  try {
    visit(text.replace(/^\uFEFF/, ''), {
      onArrayBegin(_offset, _length, _line, _column, pathOf) {
        const [key, list, deeper] = pathOf();
        // If a key appears twice, the last one is the one that counts.
        if (key === 'permissions' && deeper === undefined) linesByList.set(list, new Map());
      },
      onLiteralValue(value, _offset, _length, line, _column, pathOf) {
        const [key, list] = pathOf();
        const lines = key === 'permissions' ? linesByList.get(list) : undefined;
        if (!lines?.has(String(value))) lines?.set(String(value), line + 1);
      },
    });
  } catch {
    // This parser recurses, so it overflows the stack on nesting that `JSON.parse` accepts.
  }
  return (list, entry) => linesByList.get(list)?.get(entry);
}
