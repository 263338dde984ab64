// A message that is typed during a turn gets no `user` line. It is logged as an attachment, as its
// removal from the queue, or as both. This module adds it to the trace once.
import type { TraceEvent } from '../trace.ts';
import type { Origin, TraceBuilder } from './builder.ts';
import { asObject, asText, blocksOf, isTrue, type Json } from './json.ts';

const textOf = (content: unknown) =>
  blocksOf(content)
    .flatMap(({ text }) => asText(text) ?? [])
    .join('\n');

export const isQueuedMessage = (type: unknown, line: Json) =>
  type === 'attachment'
    ? asObject(line.attachment).type === 'queued_command'
    : type === 'queue-operation' &&
      line.operation === 'remove' &&
      line.reason === 'absorbed_mid_turn';

export class QueuedMessageReader {
  readonly #builder: TraceBuilder;
  /** The messages that have been met in only one of the two forms so far, by their text. */
  readonly #attached = new Set<string>();
  readonly #removed = new Map<string, TraceEvent[]>();

  constructor(builder: TraceBuilder) {
    this.#builder = builder;
  }

  read(origin: Origin): void {
    if (origin.line.type === 'attachment') this.#attachment(origin);
    else this.#removal(origin);
  }

  #attachment(origin: Origin): void {
    const { prompt, commandMode, isMeta, source_uuid } = asObject(origin.line.attachment);
    const text = textOf(prompt);
    // Only the attachment has the message's images, so it takes the place of the other form.
    const earlier = this.#removed.get(text);
    this.#removed.delete(text);
    if (earlier) this.#builder.remove(earlier);
    else this.#attached.add(text);

    // The harness queues messages too, such as the news that a background task has ended.
    const isInjected = isTrue(isMeta) || commandMode === 'task-notification';
    this.#add(prompt, isInjected, source_uuid ?? origin.line.uuid, origin);
  }

  #removal(origin: Origin): void {
    const text = textOf(origin.line.content);
    if (this.#attached.delete(text)) return;
    this.#removed.set(text, this.#add(origin.line.content, false, undefined, origin));
  }

  #add(content: unknown, isMeta: boolean, uuid: unknown, origin: Origin): TraceEvent[] {
    const { type, timestamp } = origin.line;
    // These lines can lack a uuid, so a copy of one is known by its time and its text.
    const fallback = asText(timestamp) && `${type} ${timestamp} ${textOf(content)}`;
    const line = { timestamp, isMeta, uuid: uuid ?? fallback };
    const { events } = this.#builder.trace;
    const before = events.length;
    this.#builder.user({ content }, { ...origin, line });
    return events.slice(before);
  }
}
