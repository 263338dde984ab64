import type { Compaction, EventBody } from '../../agent/events.ts';
import type { AssistantBlock, ImageBlock } from '../../agent/messages.ts';
import type { ToolResult } from '../../agent/result.ts';
import { toText } from '../../text/to-text.ts';
import { groupBy } from '../group.ts';
import type { ByteRange, Trace, TraceEvent, TraceFormat } from '../trace.ts';
import { classifyError, permissionEvents, recordedDiffOf } from './outcome.ts';
import { asCount, asObject, asText, blocksOf, isTrue, type Json } from './json.ts';
import { Preview } from './preview.ts';
import { usagesOf, mergeUsages } from './usage.ts';
import type { Warn } from './warnings.ts';

type ResponseEvent = Extract<TraceEvent, { type: 'response' }>;
type CompactionEvent = Extract<TraceEvent, { type: 'compaction' }>;

/** Where a message came from. */
export interface Origin {
  line: Json;
  range?: ByteRange;
  /**
   * The subagent that wrote it: the id of the call that started it, or a name to be given to
   * `link`.
   */
  agent?: string;
}

const INJECTED =
  /^\s*<(local-command-\w+|system-reminder|task-notification|bash-std\w+|ide_\w+)>|^Caveat: /;

/** Turns one session's messages into events. A message that comes again is merged, not added. */
export class TraceBuilder {
  readonly trace: Trace;
  readonly sessionIds = new Set<string>();
  readonly warn: Warn;
  readonly #previewLength: number;
  readonly #responses = new Map<string, ResponseEvent>();
  readonly #seen = new Set<string>();
  readonly #callOfAgent = new Map<string, string>();
  /** How many calls each subagent reported making, by the id of the call that started it. */
  readonly #reportedCalls = new Map<string, number>();
  /** Each agent's latest compaction, until the line with its summary arrives. */
  readonly #withoutSummary = new Map<string | undefined, CompactionEvent>();
  /** How much of the current message's text to keep, and whether any has been cut off. */
  #preview = new Preview(Infinity);

  constructor(name: string, format: TraceFormat, previewLength: number, warn: Warn) {
    this.trace = { name, format, title: '', events: [], missingCalls: 0 };
    this.#previewLength = previewLength;
    this.warn = warn;
  }

  readonly onUnreadableCount = (field: string): void => {
    this.trace.missingTokens = true;
    this.warn(`The count “${field}” is missing or not a whole number, so the totals are too low.`);
  };

  isNew(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }

  link(agent: string, callId: string): void {
    this.#callOfAgent.set(agent, callId);
  }

  add(body: EventBody, { line, agent, range }: Origin): TraceEvent {
    const event: TraceEvent = body;
    const at = Date.parse(asText(line.timestamp) ?? '');
    if (!Number.isNaN(at)) event.at = at;
    if (agent) event.agent = agent;
    if (range && this.#preview.isShortened) event.ranges = [range];
    this.trace.events.push(event);
    return event;
  }

  assistant(message: Json, origin: Origin): void {
    this.#begin(origin);
    const { requestId, uuid } = origin.line;
    const messageId = asText(message.id) ?? asText(requestId) ?? asText(uuid);
    const model = asText(message.model) ?? '';
    const known = messageId === undefined ? undefined : this.#responses.get(messageId);
    const blocks = blocksOf(message.content).flatMap((block) => this.#assistantBlock(block, known));

    const response = { model, content: [], stop_reason: '' };
    const event =
      known ??
      (this.add({ type: 'response', response }, { ...origin, range: undefined }) as ResponseEvent);
    if (messageId !== undefined) this.#responses.set((event.messageId = messageId), event);
    event.response.content.push(...blocks);
    event.response.stop_reason ||= asText(message.stop_reason) ?? '';
    event.usages = mergeUsages(
      event.usages,
      usagesOf(model, message.usage, this.onUnreadableCount),
    );
    if (origin.range && blocks.length > 0) (event.ranges ??= []).push(origin.range);
  }

  user(message: Json, origin: Origin): void {
    const blocks = blocksOf(message.content);
    for (const block of blocks) if (block.type === 'tool_result') this.result(block, origin);

    this.#begin(origin);
    const { line } = origin;
    const { text, images } = this.#contentOf(blocks);
    if ((!text && !images) || (typeof line.uuid === 'string' && !this.isNew(line.uuid))) return;
    if (text.startsWith('[Request interrupted by user'))
      return void this.add({ type: 'stop', reason: 'interrupted' }, origin);
    if (isTrue(line.isCompactSummary)) return this.#summary(text, origin);
    const injected = isTrue(line.isMeta) || INJECTED.test(text);
    if (!injected && !origin.agent) this.trace.title ||= text.slice(0, 100);
    this.add(
      injected
        ? { type: 'notice', text: this.#preview.text(text) }
        : { type: 'prompt', text: this.#preview.text(text), images },
      origin,
    );
  }

  /** Marks where a conversation was compacted. Its summary is on a later line, if anywhere. */
  compaction(origin: Origin): void {
    const { uuid, compactMetadata, compact_metadata } = origin.line;
    if (typeof uuid === 'string' && !this.isNew(uuid)) return;
    const { trigger, preTokens, pre_tokens } = asObject(compactMetadata ?? compact_metadata);
    const tokensBefore = asCount(preTokens ?? pre_tokens) || undefined;
    const event = this.#addCompaction({ tokensBefore, manual: trigger === 'manual' }, origin);
    this.#withoutSummary.set(origin.agent, event);
  }

  result(block: Json, origin: Origin): void {
    const callId = toText(block.tool_use_id);
    if (!this.isNew(`result ${callId}`)) return;
    this.#begin(origin);
    const { line } = origin;
    const detail = asObject(line.toolUseResult ?? line.tool_use_result);
    if (typeof detail.agentId === 'string') this.link(detail.agentId, callId);
    if (detail.totalToolUseCount)
      this.#reportedCalls.set(callId, asCount(detail.totalToolUseCount) ?? 0);
    for (const event of permissionEvents(callId, line)) this.add(event, origin);

    const { text, images } = this.#contentOf(blocksOf(block.content));
    const result: ToolResult = {
      output: this.#preview.text(text),
      ...(isTrue(block.is_error) && classifyError(text, line)),
    };
    if (images) result.images = images;
    if (detail.structuredPatch && this.#preview.length < Infinity) this.#preview.isShortened = true;
    else if (detail.structuredPatch) result.diff = recordedDiffOf(detail);
    this.add({ type: 'result', callId, result }, origin);
  }

  /** Puts each subagent's events after the call that started it. */
  finish(): Trace {
    const { trace } = this;
    if (trace.format === 'sandbox') return { ...trace, title: trace.title || trace.name };
    for (const event of trace.events)
      if (event.agent) event.agent = this.#callOfAgent.get(event.agent) ?? event.agent;
    const byAgent = groupBy(trace.events, ({ agent }) => agent);
    for (const [callId, count] of this.#reportedCalls)
      if (!byAgent.has(callId)) trace.missingCalls += count;

    const ordered: TraceEvent[] = [];
    const place = (agent: string | undefined) => {
      const events = byAgent.get(agent) ?? [];
      byAgent.delete(agent);
      for (const event of events) {
        ordered.push(event);
        if (event.type !== 'response' || byAgent.size === 0) continue;
        for (const block of event.response.content) if (block.type === 'tool_use') place(block.id);
      }
    };
    place(undefined);
    for (const agent of [...byAgent.keys()]) place(agent);
    return { ...trace, title: trace.title || trace.name, events: ordered };
  }

  /** Joins a summary to the mark before it. In a resumed session's file there may be no mark. */
  #summary(text: string, origin: Origin): void {
    const event = this.#withoutSummary.get(origin.agent) ?? this.#addCompaction({}, origin);
    this.#withoutSummary.delete(origin.agent);
    event.summary = this.#preview.text(text);
    if (origin.range && this.#preview.isShortened) event.ranges = [origin.range];
  }

  #addCompaction(details: Partial<Compaction>, origin: Origin): CompactionEvent {
    return this.add({ type: 'compaction', summary: '', ...details }, origin) as CompactionEvent;
  }

  /** Starts a message. Its text is shortened only if it has a byte range to be read again from. */
  #begin({ range }: Origin): void {
    this.#preview = new Preview(range ? this.#previewLength : Infinity);
  }

  #assistantBlock(block: Json, known?: ResponseEvent): AssistantBlock | [] {
    if (block.type === 'tool_use') {
      const id = asText(block.id) ?? `${this.trace.name}#${this.#seen.size}`;
      return this.isNew(`call ${id}`)
        ? {
            type: 'tool_use',
            id,
            name: toText(block.name),
            input: this.#preview.input(block.input),
          }
        : [];
    }
    const text = this.#preview.text(
      asText(block.type === 'thinking' ? block.thinking : block.text) ?? '',
    );
    const repeated = known?.response.content.some(
      (it) => (it.type === 'text' ? it.text : it.type === 'thinking' && it.thinking) === text,
    );
    if (!text || repeated) return [];
    return block.type === 'thinking'
      ? { type: 'thinking', thinking: text, signature: '' }
      : { type: 'text', text };
  }

  #contentOf(blocks: Json[]): { text: string; images?: ImageBlock[] } {
    const { texts, images } = this.#preview.content(blocks);
    return { text: texts.join('\n'), images };
  }
}
