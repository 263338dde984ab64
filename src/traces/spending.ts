// Adds up the tokens and the cost of sessions. A response that is in several of them is paid for once.
import { mergeUsages, promptSize } from './import/usage.ts';
import type { Charges, Outline, Request } from './outline.ts';
import { costOfUsage, priceNameOf } from './pricing.ts';
import type { ModelUsage, Totals } from './trace.ts';

export interface Spent {
  tokens: { input: number; output: number; cacheRead: number; cacheWrite: number } | null;
  /** The cost of the requests to models whose price is known. */
  dollars: number | null;
  unpricedModels: string[];
}

export class Spending {
  /** The size of each of the main agent's requests. */
  readonly context: number[] = [];
  /** A request that has no id is its own key. */
  readonly #requests = new Map<string | Request, Charges>();
  readonly #totals = new Map<string, Totals>();
  #shouldHaveTokens = false;

  add({ format, requests, totals }: Outline): void {
    this.#shouldHaveTokens ||= format === 'session' || format === 'stream';
    for (const request of requests) this.#addRequest(request);
    for (const total of totals) this.#totals.set(total.id, total);
  }

  /** Whether a request that is paid for by its own counts was logged without its final ones. */
  get hasUnfinished(): boolean {
    for (const { finished, isInTotals } of this.#requests.values())
      if (!finished && !isInTotals) return true;
    return false;
  }

  sum(): Spent {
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

    for (const { usages, isInTotals } of this.#requests.values())
      if (!isInTotals) for (const usage of usages) count(usage, true);
    for (const { usages, dollars } of this.#totals.values()) {
      for (const usage of usages) count(usage, dollars === undefined);
      reported += dollars ?? 0;
    }
    if (!hasTokens) return { tokens: null, dollars: null, unpricedModels: [] };
    const dollars = priced + reported;
    const isUnknown = unpriced.size > 0 && dollars === 0;
    return { tokens, dollars: isUnknown ? null : dollars, unpricedModels: [...unpriced] };
  }

  #addRequest(request: Request): void {
    const { messageId, usages, finished, isInTotals, isMain } = request;
    const key = messageId ?? request;
    const known = this.#requests.get(key);
    if (isMain && usages[0] && !known?.usages[0]) this.context.push(promptSize(usages[0]));
    if (!known) return void this.#requests.set(key, request);
    this.#requests.set(key, {
      usages: mergeUsages(known.usages, usages),
      finished: known.finished || finished,
      isInTotals: known.isInTotals || isInTotals,
    });
  }
}
