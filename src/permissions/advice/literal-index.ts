/** A longer literal is cut up, which bounds the work at each position of a text. */
const KEY = /.{1,48}/gs;

/**
 * Finds the items whose literals all occur in a text, without looking at the others. Each item is
 * filed under its rarest literal, so a thousand rules that start with `npm run` do not pile up.
 */
export class LiteralIndex<Item> {
  /** Every prefix of a key is here too, with no items, so that a search knows when to give up. */
  readonly #filed = new Map<string, { item: Item; position: number; keys: string[] }[]>();

  constructor(items: Item[], literalsOf: (item: Item) => string[]) {
    const entries = items.map((item, position) => {
      return { item, position, keys: literalsOf(item).flatMap((it) => it.match(KEY) ?? []) };
    });
    const uses = new Map<string, number>();
    for (const key of entries.flatMap(({ keys }) => keys)) uses.set(key, (uses.get(key) ?? 0) + 1);
    const byRarity = (one: string, other: string) =>
      (uses.get(one) ?? 0) - (uses.get(other) ?? 0) || other.length - one.length;

    for (const entry of entries) {
      const [key = ''] = entry.keys.toSorted(byRarity);
      for (let end = key.length; end >= 0 && !this.#filed.has(key.slice(0, end)); end--)
        this.#filed.set(key.slice(0, end), []);
      this.#filed.get(key)?.push(entry);
    }
  }

  /** The items are returned in their first order. */
  foundIn(text: string): Item[] {
    const found = new Set(this.#filed.get(''));
    for (let start = 0; start < text.length; start++) {
      for (let end = start + 1; end <= text.length; end++) {
        const entries = this.#filed.get(text.slice(start, end));
        if (!entries) break;
        for (const entry of entries) found.add(entry);
      }
    }
    return [...found]
      .filter(({ keys }) => keys.every((key) => text.includes(key)))
      .sort((one, other) => one.position - other.position)
      .map(({ item }) => item);
  }
}
