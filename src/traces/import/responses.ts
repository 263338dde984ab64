// Works out which lines belong to one response. The API gives each response its own id, which all of
// its lines and copies repeat. Some relays give every response the same id, so a line with a known
// id is also checked against what is known of that response.
import { groupBy } from '../group.ts';
import type { ResponseEvent, Trace } from '../trace.ts';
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

interface KnownResponse {
  event: ResponseEvent;
  lastLine: ResponseLine;
  /** How many inputs the session had had by that line. */
  inputsBefore: number;
}

const sizeOf = ({ usages }: ResponseEvent) => (usages?.[0] ? promptSize(usages[0]) : 0);
/** A file's times are all in one ISO format, so they sort as text and need not be parsed. */
const isAfter = ({ timestamp: a }: ResponseLine, { timestamp: b }: ResponseLine) =>
  a !== undefined && b !== undefined && a > b;
const agentKey = ({ agent, id }: ResponseLine) => `${agent} ${id}`;

export class ResponseIndex {
  /** The ids that more than one response has had. */
  readonly reusedIds = new Set<string>();
  /** The latest response with each id. A reused id has an entry for each agent, by `agentKey`. */
  readonly #latest = new Map<string, KnownResponse>();
  readonly #byUuid = new Map<string, ResponseEvent>();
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
    const original = line.uuid === undefined ? undefined : this.#byUuid.get(line.uuid);
    if (original?.messageId === line.id) return original;

    const known = this.#latest.get(this.#keyOf(line));
    const event = known && this.#continues(known, line) ? known.event : create();
    if (known && known.event !== event) {
      this.reusedIds.add(line.id);
      this.#latest.set(agentKey(known.lastLine), known);
    }
    event.messageId = line.id;
    if (line.uuid !== undefined) this.#byUuid.set(line.uuid, event);
    const isEarlier = known?.event === event && isAfter(known.lastLine, line);
    if (!isEarlier)
      this.#latest.set(this.#keyOf(line), { event, lastLine: line, inputsBefore: this.#inputs });
    return event;
  }

  #keyOf(line: ResponseLine): string {
    return this.reusedIds.has(line.id) ? agentKey(line) : line.id;
  }

  #continues({ event, lastLine, inputsBefore }: KnownResponse, line: ResponseLine): boolean {
    if (line.requestId && line.requestId === lastLine.requestId) return true;
    const { stop_reason: stopReason } = event.response;
    const hadInput = (this.#lastInput.get(line.agent) ?? 0) > inputsBefore;
    const isAnotherTurn =
      line.agent !== lastLine.agent || (this.#lastPrompt.get(line.agent) ?? 0) > inputsBefore;

    // Another size means another request, unless a relay is correcting its first estimate.
    const size = sizeOf(event);
    if (size > 0 && line.size > 0 && size !== line.size)
      return !stopReason && !isAnotherTurn && (line.stopReason !== '' || !hadInput);

    // What is left may be a copy, which keeps its original's time but can have a new request id.
    if (!isAfter(line, lastLine) || (line.requestId && !this.reusedIds.has(line.id))) return true;
    // A result alone proves nothing, because a call can end while its response is still streaming.
    return !isAnotherTurn && !(hadInput && stopReason && stopReason !== line.stopReason);
  }
}

/** Whether two finished responses, from different files, cannot be copies of each other. */
function differ(a: ResponseEvent, b: ResponseEvent): boolean {
  if (sizeOf(a) !== sizeOf(b)) return true;
  return a.at !== b.at && a.usages?.[0]?.output !== b.usages?.[0]?.output;
}

/**
 * Gives each response with a reused id a new one, which only its copies share. `reusedIds` holds
 * those that were reused within a file. Returns the names of the traces that were affected.
 */
export function separateReusedIds(traces: Trace[], reusedIds: Set<string>): string[] {
  const responsesOf = ({ events }: Trace) => events.filter((event) => event.type === 'response');
  const reused = new Set<string | undefined>(reusedIds);
  if (traces.length > 1) {
    const finished = traces
      .flatMap(responsesOf)
      .filter((event) => event.messageId && event.response.stop_reason && sizeOf(event) > 0);
    for (const [id, [first, ...others]] of groupBy(finished, ({ messageId }) => messageId))
      if (first && others.some((other) => differ(first, other))) reused.add(id);
  }
  if (reused.size === 0) return [];

  return traces.flatMap((trace) => {
    const affected = responsesOf(trace).filter(({ messageId }) => reused.has(messageId));
    for (const event of affected) event.messageId += ` ${event.at} ${sizeOf(event)}`;
    return affected.length > 0 ? trace.name : [];
  });
}
