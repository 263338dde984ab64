// A stream-json log has placeholder counts on its responses, and the true totals on a `result` line.
// One file can have several of those lines. Within a run each includes the one before, while runs
// that were appended to the same file have to be added up.
import type { ModelUsage, ResponseEvent, Totals } from '../trace.ts';
import type { TraceBuilder } from './builder.ts';
import { asAmount, asText, type Json } from './json.ts';
import { promptSize, totalUsagesOf } from './usage.ts';

const inputOf = (usages: ModelUsage[]) => usages.reduce((sum, usage) => sum + promptSize(usage), 0);

export class StreamTotals {
  readonly #builder: TraceBuilder;
  /** Each session's latest totals. */
  readonly #latest = new Map<string | undefined, Totals>();
  /** The responses that no totals include yet, once for each of their lines. */
  #waiting: ResponseEvent[] = [];
  readonly #sessionOf = new Map<ResponseEvent, string | undefined>();

  constructor(builder: TraceBuilder) {
    this.#builder = builder;
  }

  addResponse({ session_id }: Json, event: ResponseEvent): void {
    if (event.isInTotals) return;
    this.#waiting.push(event);
    // A session file has no such ids, and no totals either, so it is spared the work.
    if (session_id || this.#sessionOf.size > 0) this.#sessionOf.set(event, asText(session_id));
  }

  addResult(line: Json): void {
    const session = asText(line.session_id);
    const responses = [...new Set(this.#waiting)].filter((event) => {
      const id = this.#sessionOf.get(event);
      return !id || !session || id === session;
    });
    const model = responses.findLast(({ agent }) => !agent)?.response.model ?? '';
    const usages = totalUsagesOf(line, model, this.#builder.onUnreadableCount);
    // A run that crashed can end with totals of zero, and then its responses say more.
    if (!usages.some((usage) => usage.output > 0 || promptSize(usage) > 0)) return;

    const added = responses.flatMap((event) => event.usages ?? []);
    // Totals do not give the speed, so it is taken from the responses.
    for (const usage of usages) {
      const ofModel = added.filter(({ model }) => model === usage.model);
      usage.fast ||= ofModel.length > 0 && ofModel.every(({ fast }) => fast);
    }
    for (const event of responses) event.isInTotals = true;
    this.#waiting = this.#waiting.filter(({ isInTotals }) => !isInTotals);

    const id = JSON.stringify([session, asText(line.uuid), inputOf(usages)]);
    const totals = { id, usages, dollars: asAmount(line.total_cost_usd) };
    const previous = this.#latest.get(session);
    if (previous && inputOf(usages) >= inputOf(previous.usages) + inputOf(added)) {
      Object.assign(previous, totals);
    } else {
      this.#builder.trace.totals.push(totals);
      this.#latest.set(session, totals);
    }
  }
}
