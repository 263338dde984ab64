import type { ByteRange } from '../trace.ts';
import type { TraceBuilder } from './builder.ts';
import { asText, isObject, type Json } from './json.ts';

const toolOf = (payload: Json) => asText(payload.tool_name ?? payload.toolName ?? payload.tool);
const eventOf = (payload: Json) =>
  asText(payload.hook_event_name ?? payload.hookEventName ?? payload.event);

/** A hook's author chooses the format, so the payload may be wrapped and its keys renamed. */
export function hookPayload(record: Json): Json | undefined {
  const candidates = [record, ...Object.values(record).filter(isObject)];
  const payload = candidates.find(toolOf) ?? candidates.find((it) => it.hook_event_name);
  return payload && { event: record.event, timestamp: record.timestamp, ...payload };
}

export class HookLogReader {
  readonly #builder: TraceBuilder;
  /** Older payloads have no id, so a PostToolUse is paired with a PreToolUse by its input. */
  readonly #announced = new Map<string, string[]>();
  #count = 0;

  constructor(builder: TraceBuilder) {
    this.#builder = builder;
  }

  read(line: Json, range?: ByteRange): void {
    const [name, event = 'PostToolUse'] = [toolOf(line), eventOf(line)];
    this.#builder.trace.root ??= asText(line.cwd);
    if (!name || /permission|notification/i.test(event)) return;

    const input = line.tool_input ?? line.toolInput ?? line.input ?? {};
    const before = /^pre/i.test(event);
    const id =
      asText(line.tool_use_id ?? line.toolUseId) ??
      this.#idFor(JSON.stringify([name, input]), before);
    const origin = { line, range: line.tool_use_id ? range : undefined };
    if (this.#builder.isNew(`logged ${id}`))
      this.#builder.assistant({ content: [{ type: 'tool_use', id, name, input }] }, origin);
    if (before) return;

    const response = line.error ?? line.tool_response ?? line.toolResponse ?? '';
    const content = typeof response === 'string' ? response : JSON.stringify(response, null, 2);
    this.#builder.result({ tool_use_id: id, content, is_error: /failure/i.test(event) }, origin);
  }

  #idFor(key: string, before: boolean): string {
    const waiting = this.#announced.get(key) ?? [];
    const id = (!before && waiting.shift()) || `${this.#builder.trace.name}#${++this.#count}`;
    if (before) this.#announced.set(key, [...waiting, id]);
    return id;
  }
}
