import MiniSearch from 'minisearch';

const COMMON_WORDS = new Set(
  'a an and are as at be by do does for from how i in is it of on or that the this to what when which with'.split(
    ' ',
  ),
);

/** Ranks texts against a query by BM25, best first. Those that share no word with it are left out. */
export function ranked<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  query: string,
): Item[] {
  const index = new MiniSearch<{ id: number; text: string }>({
    fields: ['text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: (term) =>
      COMMON_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase().replace(/(?<=\w{3})s$/, ''),
  });
  index.addAll(items.map((item, id) => ({ id, text: textOf(item) })));
  return index.search(query).flatMap(({ id }) => items[id as number] ?? []);
}
