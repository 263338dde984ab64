import type { TraceBuilder } from './builder.ts';
import { asObject, blocksOf, isObject, type Json } from './json.ts';

const isMessage = ({ role, content }: Json) =>
  (role === 'user' || role === 'assistant') && content !== undefined;

/** The messages of a request, a response, or a log entry that holds both. */
export function messagesIn(record: Json): Json[] {
  if (isMessage(record)) return [record];
  const unwrapped = (value: unknown) => asObject(asObject(value).body ?? value);
  const history = record.messages ?? unwrapped(record.request ?? record).messages;
  return [...(Array.isArray(history) ? history : []), unwrapped(record.response)]
    .filter(isObject)
    .filter(isMessage);
}

/**
 * Identifies a message that is sent again. Its id and its cache marks may differ, so they are left
 * out.
 */
const keyOf = ({ role, content }: Json) =>
  JSON.stringify([
    role,
    ...blocksOf(content).map((block) => block.id ?? block.tool_use_id ?? block.text ?? block.type),
  ]);

export class MessagesReader {
  readonly #builder: TraceBuilder;
  readonly #times = new Map<string, number>();

  constructor(builder: TraceBuilder) {
    this.#builder = builder;
  }

  /** A request repeats the history. A message in it is new only if it occurs more often than before. */
  read(record: Json): void {
    const messages = messagesIn(record);
    const inRecord = new Map<string, number>();
    for (const message of messages) {
      const key = keyOf(message);
      const before = this.#times.get(key) ?? 0;
      const times = message === record ? before + 1 : (inRecord.get(key) ?? 0) + 1;
      inRecord.set(key, times);
      if (times <= before && !message.usage) continue;
      this.#times.set(key, Math.max(times, before));
      if (message.role === 'user') this.#builder.user(message, { line: {} });
      else this.#builder.assistant(message, { line: {} });
    }
  }
}
