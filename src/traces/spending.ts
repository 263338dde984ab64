// Adds up the tokens and the cost of sessions. A response that is in several of them is paid for once.
import { chargesAt, emptyTable, setCharges, type Charges } from './charge-table.ts';
import type { IdIndex } from './id-index.ts';
import { mergeUsages, promptSize } from './import/usage.ts';
import type { Outline } from './outline.ts';
import { costOfUsage, priceNameOf } from './pricing.ts';
import type { ModelUsage, Totals } from './trace.ts';

export interface Spent {
  tokens: { input: number; output: number; cacheRead: number; cacheWrite: number } | null;
  /** The cost of the requests to models whose price is known. */
  dollars: number | null;
  unpricedModels: string[];
}

const merged = (a: Charges, b: Charges): Charges => ({
  usages: mergeUsages(a.usages, b.usages),
  finished: a.finished || b.finished,
  isInTotals: a.isInTotals || b.isInTotals,
});

export class Spending {
  /** The size of each of the main agent's requests. */
  readonly context: number[] = [];
  readonly #messageIds: IdIndex;
  readonly #charges = emptyTable();
  /** The row of each response in `#charges`, by its id's number. */
  readonly #rows: number[] = [];
  readonly #totals = new Map<string, Totals>();
  #shouldHaveTokens = false;

  constructor(messageIds: IdIndex) {
    this.#messageIds = messageIds;
  }

  add({ format, requests, totals }: Outline): void {
    this.#shouldHaveTokens ||= format === 'session' || format === 'stream';
    requests.messageIds.forEach((messageId, index) => {
      const charges = chargesAt(requests.charges, index);
      const known = this.#addRequest(messageId, charges);
      const own = charges.usages[0];
      if (own && !known?.usages[0] && requests.areMain[index]) this.context.push(promptSize(own));
    });
    for (const total of totals) this.#totals.set(total.id, total);
  }

  /** `hasUnfinished` is set if a request that was counted lacks its final counts. */
  sum(): Spent & { hasUnfinished: boolean } {
    const tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    const unpriced = new Set<string>();
    let [priced, reported, hasTokens] = [0, 0, this.#shouldHaveTokens];
    const count = (usage: ModelUsage, needsPrice: boolean) => {
      hasTokens = true;
      tokens.input += usage.input;
      tokens.output += usage.output;
      tokens.cacheRead += usage.cacheRead ?? 0;
      tokens.cacheWrite += (usage.cacheWrite5m ?? 0) + (usage.cacheWrite1h ?? 0);
      const cost = needsPrice ? costOfUsage(usage) : 0;
      if (cost === undefined) unpriced.add(priceNameOf(usage));
      else priced += cost;
    };

    let hasUnfinished = false;
    for (let row = 0; row < this.#charges.rows; row++) {
      const { usages, finished, isInTotals } = chargesAt(this.#charges, row);
      if (isInTotals) continue;
      hasUnfinished ||= !finished;
      for (const usage of usages) count(usage, true);
    }
    for (const { usages, dollars } of this.#totals.values()) {
      for (const usage of usages) count(usage, dollars === undefined);
      reported += dollars ?? 0;
    }
    if (!hasTokens)
      return { tokens: null, dollars: null, unpricedModels: [], hasUnfinished: false };
    const dollars = priced + reported;
    const isUnknown = unpriced.size > 0 && dollars === 0;
    return {
      tokens,
      dollars: isUnknown ? null : dollars,
      unpricedModels: [...unpriced],
      hasUnfinished,
    };
  }

  /** Returns what was known of the request before, if this is a copy. */
  #addRequest(messageId: string | undefined, charges: Charges): Charges | undefined {
    const table = this.#charges;
    const next = table.rows;
    const row = messageId ? (this.#rows[this.#messageIds.numberOf(messageId)] ??= next) : next;
    const known = row < next ? chargesAt(table, row) : undefined;
    setCharges(table, known ? merged(known, charges) : charges, row);
    return known;
  }
}
