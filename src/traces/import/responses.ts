// Works out which lines belong to one response. The API gives each response its own id, which all of
// its lines and copies repeat. Some relays give every response the same id, so a line with a known
// id is also checked against what is known of that response.
import { IdIndex } from '../id-index.ts';
import type { ResponseEvent } from '../trace.ts';
import { promptSize } from './usage.ts';

/** What one line says about the response that it is part of. */
export interface ResponseLine {
  id: string;
  uuid?: string;
  requestId?: string;
  agent?: string;
  timestamp?: string;
  /** The tokens of the request, or 0 if they were not logged. */
  size: number;
  stopReason: string;
}

/** A response, with what its last line said. */
interface KnownResponse extends Omit<ResponseLine, 'id' | 'uuid' | 'size'> {
  event: ResponseEvent;
  /** How many inputs the session had had by that line. */
  inputsBefore: number;
}

type Timed = Pick<ResponseLine, 'timestamp'>;

export const sizeOf = ({ usages }: ResponseEvent) => (usages?.[0] ? promptSize(usages[0]) : 0);
/** A file's times are all in one ISO format, so they sort as text and need not be parsed. */
const isAfter = ({ timestamp: a }: Timed, { timestamp: b }: Timed) =>
  a !== undefined && b !== undefined && a > b;

export class ResponseIndex {
  /** The ids that more than one response has had. */
  readonly reusedIds = new Set<string>();
  readonly #keys = new IdIndex();
  /** The latest response with each id, by `#keyOf`. */
  readonly #latest: KnownResponse[] = [];
  readonly #uuids = new IdIndex();
  readonly #responseOfLine: ResponseEvent[] = [];
  /** An input is anything that is sent to the model. These hold the number of each agent's last. */
  readonly #lastInput = new Map<string | undefined, number>();
  readonly #lastPrompt = new Map<string | undefined, number>();
  #inputs = 0;

  noteInput(agent: string | undefined, isPrompt: boolean): void {
    this.#lastInput.set(agent, ++this.#inputs);
    if (isPrompt) this.#lastPrompt.set(agent, this.#inputs);
  }

  /** Returns the response that a line belongs to. If there is none yet, `create` makes it. */
  responseOf(line: ResponseLine, create: () => ResponseEvent): ResponseEvent {
    const { id, uuid, agent, requestId, timestamp, stopReason } = line;
    const lineNumber = uuid === undefined ? undefined : this.#uuids.numberOf(uuid);
    const original = lineNumber === undefined ? undefined : this.#responseOfLine[lineNumber];
    if (original?.messageId === id) return original;

    const known = this.#latest[this.#keyOf(id, agent)];
    const event = known && this.#continues(known, line) ? known.event : create();
    if (known && known.event !== event) {
      this.reusedIds.add(id);
      this.#latest[this.#keyOf(id, known.agent)] = known;
    }
    event.messageId ??= id;
    if (lineNumber !== undefined) this.#responseOfLine[lineNumber] = event;
    const isEarlier = known?.event === event && isAfter(known, line);
    if (!isEarlier)
      this.#latest[this.#keyOf(id, agent)] = {
        event,
        agent,
        requestId,
        timestamp,
        stopReason,
        inputsBefore: this.#inputs,
      };
    return event;
  }

  /** A reused id has a key for each agent. */
  #keyOf(id: string, agent: string | undefined): number {
    const isReused = this.reusedIds.size > 0 && this.reusedIds.has(id);
    return this.#keys.numberOf(isReused ? `${agent} ${id}` : id);
  }

  #continues(last: KnownResponse, line: ResponseLine): boolean {
    const { event, inputsBefore } = last;
    if (line.requestId && line.requestId === last.requestId) return true;
    const { stop_reason: stopReason } = event.response;
    const hadInput = (this.#lastInput.get(line.agent) ?? 0) > inputsBefore;
    const isAnotherTurn =
      line.agent !== last.agent || (this.#lastPrompt.get(line.agent) ?? 0) > inputsBefore;

    // Another size means another request, unless a relay is correcting its first estimate.
    const size = sizeOf(event);
    if (size > 0 && line.size > 0 && size !== line.size)
      return !stopReason && !isAnotherTurn && (line.stopReason !== '' || !hadInput);

    // What is left may be a copy, which keeps its original's time but can have a new request id.
    if (!isAfter(line, last) || (line.requestId && !this.reusedIds.has(line.id))) return true;
    // A result alone proves nothing, because a call can end while its response is still streaming.
    return !isAnotherTurn && !(hadInput && stopReason && stopReason !== line.stopReason);
  }
}
