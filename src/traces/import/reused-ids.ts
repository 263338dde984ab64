// Copies of a response share its id, and are counted once. Some relays give the same id to different
// responses, even in different sessions. This module finds those ids, and tells their responses apart.
import { IdIndex } from '../id-index.ts';
import type { Trace } from '../trace.ts';
import { withRoom } from '../with-room.ts';
import { sizeOf } from './responses.ts';

/** What is needed of one session to find reused ids. It is plain data, and holds no events. */
export interface ResponseMarks {
  /** The ids that were reused within the session. */
  reused: string[];
  /** The id of each finished response. */
  ids: string[];
  /** The size, the time and the output of each, one after another. */
  numbers: Float64Array;
}

const [SIZE, TIME, OUTPUT] = [0, 1, 2];
const NUMBERS_EACH = 3;

export function marksOf({ events }: Trace, reused: Iterable<string>): ResponseMarks {
  const ids: string[] = [];
  const numbers: number[] = [];
  for (const event of events) {
    if (event.type !== 'response' || !event.messageId || !event.response.stop_reason) continue;
    const size = sizeOf(event);
    if (size === 0) continue;
    ids.push(event.messageId);
    numbers.push(size, event.at ?? -Infinity, event.usages?.[0]?.output ?? 0);
  }
  return { reused: [...reused], ids, numbers: new Float64Array(numbers) };
}

export class ReusedIdFinder {
  readonly reused = new Set<string>();
  readonly #ids: IdIndex;
  /** The numbers of the first response with each id. */
  #first = new Float64Array(NUMBERS_EACH);

  constructor(messageIds = new IdIndex()) {
    this.#ids = messageIds;
  }

  add({ reused, ids, numbers }: ResponseMarks): void {
    for (const id of reused) this.reused.add(id);
    const first = (this.#first = withRoom(
      this.#first,
      this.#ids.size * NUMBERS_EACH + numbers.length,
    ));
    ids.forEach((id, index) => {
      const own = index * NUMBERS_EACH;
      const known = this.#ids.numberOf(id) * NUMBERS_EACH;
      // No response has a size of zero, so this one is the first.
      if (first[known + SIZE] === 0)
        for (let field = 0; field < NUMBERS_EACH; field++)
          first[known + field] = numbers[own + field] ?? 0;
      const differs = (field: number) => first[known + field] !== numbers[own + field];
      // A copy may have been given a new time, or been logged before its output was counted.
      if (differs(SIZE) || (differs(TIME) && differs(OUTPUT))) this.reused.add(id);
    });
  }
}

/**
 * Gives each response with a reused id a new one, which only its copies share. Returns whether there
 * was any.
 */
export function separateReusedIds({ events }: Trace, reused: ReadonlySet<string>): boolean {
  if (reused.size === 0) return false;
  const affected = events
    .filter((event) => event.type === 'response')
    .filter(({ messageId }) => messageId && reused.has(messageId));
  for (const event of affected) event.messageId += ` ${event.at} ${sizeOf(event)}`;
  return affected.length > 0;
}
