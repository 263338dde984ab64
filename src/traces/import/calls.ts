// Keeps track of a session's calls, so that each is added once and its result can find it.
import { callsIn } from '../../agent/messages.ts';
import type { ResponseEvent, TraceEvent } from '../trace.ts';

const REUSE_SUFFIX = / \(again \d+\)$/;

/** The id that a call has in its file. It differs from the call's own only if it was reused. */
export const loggedIdOf = (id: string) => id.replace(REUSE_SUFFIX, '');

export class CallIndex {
  /** The response that first used each id, or null if that response had no id of its own. */
  readonly #firstUse = new Map<string, ResponseEvent | null>();
  /** What each reused id now stands for, by agent and id. */
  readonly #renamed = new Map<string, string>();
  #reuses = 0;

  /**
   * Returns an id for a call, or undefined if the call is a copy. Some relays number the calls of
   * every response from zero, so an id that comes again in another response gets a suffix.
   */
  add(loggedId: string, response: ResponseEvent | null, agent?: string): string | undefined {
    const first = this.#firstUse.get(loggedId);
    if (first === undefined) {
      this.#firstUse.set(loggedId, response);
      return loggedId;
    }
    if (!first || !response) return undefined;
    if (callsIn(response.response).some(({ id }) => loggedIdOf(id) === loggedId)) return undefined;
    const id = `${loggedId} (again ${++this.#reuses})`;
    this.#renamed.set(`${agent} ${loggedId}`, id);
    return id;
  }

  has(loggedId: string): boolean {
    return this.#firstUse.has(loggedId);
  }

  /** The id of the call that a result answers. */
  answeredBy(loggedId: string, agent?: string): string {
    return (this.#reuses > 0 && this.#renamed.get(`${agent} ${loggedId}`)) || loggedId;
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
