// Keeps track of a session's calls, so that each is added once and its result can find it.
import { callsIn } from '../../agent/messages.ts';
import { IdIndex } from '../id-index.ts';
import type { ResponseEvent, TraceEvent } from '../trace.ts';

const REUSE_SUFFIX = / \(again \d+\)$/;

/** The id that a call has in its file. It differs from the call's own only if it was reused. */
export const loggedIdOf = (id: string) => id.replace(REUSE_SUFFIX, '');

export class CallIndex {
  readonly #ids = new IdIndex();
  /**
   * By each id's number, the response that first used it, or null if that response had no id of its
   * own. It is undefined if only a result has had the id.
   */
  readonly #firstUse: (ResponseEvent | null | undefined)[] = [];
  readonly #isAnswered: boolean[] = [];
  /** What each reused id now stands for, by agent and id. */
  readonly #renamed = new Map<string, string>();
  #reuses = 0;

  /**
   * Returns an id for a call, or undefined if the call is a copy. Some relays number the calls of
   * every response from zero, so an id that comes again in another response gets a suffix.
   */
  add(loggedId: string, response: ResponseEvent | null, agent?: string): string | undefined {
    const number = this.#ids.numberOf(loggedId);
    const first = this.#firstUse[number];
    if (first === undefined) {
      this.#firstUse[number] = response;
      return loggedId;
    }
    if (!first || !response) return undefined;
    if (callsIn(response.response).some(({ id }) => loggedIdOf(id) === loggedId)) return undefined;
    const id = `${loggedId} (again ${++this.#reuses})`;
    this.#renamed.set(`${agent} ${loggedId}`, id);
    return id;
  }

  has(loggedId: string): boolean {
    return this.#firstUse[this.#ids.numberOf(loggedId)] !== undefined;
  }

  /** The id of the call that a result answers. */
  answeredBy(loggedId: string, agent?: string): string {
    return (this.#reuses > 0 && this.#renamed.get(`${agent} ${loggedId}`)) || loggedId;
  }

  /** Notes that a call has its result. Returns false if it had one already. */
  answer(id: string): boolean {
    const number = this.#ids.numberOf(id);
    if (this.#isAnswered[number]) return false;
    this.#isAnswered[number] = true;
    return true;
  }
}

/** Stands in for a call that is not in the file, so that its result can still be shown. */
export const placeholderFor = (id: string): TraceEvent => ({
  type: 'call',
  call: { type: 'tool_use', id, name: '(missing call)', input: {} },
  isPlaceholder: true,
});

/** Drops the placeholders of calls that came after their results, and moves those results last. */
export function withResultsAfterCalls(events: TraceEvent[], lateCalls: Set<string>): TraceEvent[] {
  if (lateCalls.size === 0) return events;
  const isEarly = (event: TraceEvent) => 'callId' in event && lateCalls.has(event.callId);
  const isUnneeded = (event: TraceEvent) => event.type === 'call' && lateCalls.has(event.call.id);
  return [
    ...events.filter((event) => !isEarly(event) && !isUnneeded(event)),
    ...events.filter(isEarly),
  ];
}
