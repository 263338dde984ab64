import type { Compaction, EventBody } from '../../agent/events.ts';
import type { AssistantBlock, ToolUseBlock } from '../../agent/messages.ts';
import type { ToolResult } from '../../agent/result.ts';
import { toText } from '../../text/to-text.ts';
import { IdIndex } from '../id-index.ts';
import type {
  ByteRange,
  ModelUsage,
  ResponseEvent,
  Trace,
  TraceEvent,
  TraceFormat,
} from '../trace.ts';
import { CallIndex, placeholderFor, withResultsAfterCalls } from './calls.ts';
import { asCount, asObject, asText, asTime, blocksOf, isTrue, type Json } from './json.ts';
import { nestSubagents } from './nesting.ts';
import { classifyError, permissionEvents, recordedDiffOf } from './outcome.ts';
import { Preview } from './preview.ts';
import { ResponseIndex } from './responses.ts';
import { Title } from './title.ts';
import { mergeUsages, promptSize, SYNTHETIC_MODEL, usagesOf } from './usage.ts';
import { readUserText } from './user-text.ts';
import type { Warn } from './warnings.ts';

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

/** How much of a session to keep. */
export interface Detail {
  /** How many characters of each text to keep. The rest is read on demand. */
  previewLength: number;
  /**
   * Set if only the census will see the session. It then need not have its prose, ranges or
   * decisions, the results of calls that went well, or the time of anything but a response.
   */
  isForCensus?: boolean;
}

/** Turns one session's messages into events. A message that comes again is merged, not added. */
export class TraceBuilder {
  readonly trace: Trace;
  readonly responses = new ResponseIndex();
  readonly warn: Warn;
  readonly #detail: Detail;
  readonly #title = new Title();
  readonly #calls = new CallIndex();
  readonly #resultsWithoutCall: string[] = [];
  #callsWithoutId = 0;
  #model = '';
  readonly #seen = new IdIndex();
  readonly #callOfAgent = new Map<string, string>();
  /** How many calls each subagent reported making, by the id of the call that started it. */
  readonly #reportedCalls = new Map<string, number>();
  /** Each agent's latest compaction, until the line with its summary arrives. */
  readonly #withoutSummary = new Map<string | undefined, CompactionEvent>();
  /** How much of the current message's text to keep, and whether any has been cut off. */
  #preview = new Preview(Infinity);

  constructor(name: string, format: TraceFormat, detail: Detail, warn: Warn) {
    this.trace = { name, format, title: '', events: [], totals: [], missingCalls: 0 };
    this.#detail = detail;
    this.warn = warn;
  }

  readonly onUnreadableCount = (field: string): void => {
    this.trace.missingTokens = true;
    this.warn(
      `The count “${field}” is missing or not a whole number, so the totals may be too low.`,
    );
  };

  isNew(key: string): boolean {
    return this.#seen.add(key);
  }

  link(agent: string, callId: string): void {
    this.#callOfAgent.set(agent, callId);
  }

  add(body: EventBody, { line, agent, range }: Origin): TraceEvent {
    const event: TraceEvent = body;
    const needsTime = !this.#detail.isForCensus || event.type === 'response';
    const at = needsTime ? asTime(line.timestamp) : undefined;
    if (at !== undefined) event.at = at;
    if (agent) event.agent = agent;
    if (range && this.#preview.isShortened) this.#addRange(event, range);
    this.trace.events.push(event);
    return event;
  }

  assistant(message: Json, origin: Origin): ResponseEvent {
    this.#begin(origin);
    const named = asText(message.model) ?? '';
    // Each line has its own copy of the name, and keeping the last one lets the others be freed.
    const model = named === this.#model ? this.#model : (this.#model = named);
    const usages = usagesOf(model, message.usage, this.onUnreadableCount);
    const event = this.#responseOf(message, model, usages, origin);
    const cwd = asText(origin.line.cwd);
    if (cwd && cwd !== this.trace.root) event.cwd ??= cwd;
    if (!origin.agent && model !== SYNTHETIC_MODEL) this.#title.noteResponse();
    const { response } = event;
    const blocksBefore = response.content.length;
    for (const block of blocksOf(message.content)) {
      const added =
        block.type === 'tool_use'
          ? this.#call(block, message.id ? event : null, origin)
          : this.#prose(block, response.content);
      if (!added) continue;
      // A first `push` would leave room for 16 more blocks, and most responses have only one.
      if (response.content.length === 0) response.content = [added];
      else response.content.push(added);
    }
    response.stop_reason ||= asText(message.stop_reason) ?? '';
    event.usages = event.usages ? mergeUsages(event.usages, usages) : usages;
    // A shortened text can look like a repeat and still end differently, so its line is kept too.
    const mayAddText = response.content.length > blocksBefore || this.#preview.isShortened;
    if (origin.range && mayAddText) this.#addRange(event, origin.range);
    return event;
  }

  user(message: Json, origin: Origin): void {
    const blocks = blocksOf(message.content);
    for (const block of blocks) if (block.type === 'tool_result') this.result(block, origin);
    if (blocks.every(({ type }) => type === 'tool_result')) return;

    this.#begin(origin);
    const { uuid, isMeta, isCompactSummary } = origin.line;
    const { texts, images } = this.#preview.content(blocks);
    if ((texts.length === 0 && !images) || (typeof uuid === 'string' && !this.isNew(uuid))) return;
    if (isTrue(isCompactSummary)) return this.#summary(texts.join('\n'), origin);

    const { typed, injected, isCommand, isInterruption } = readUserText(texts, isTrue(isMeta));
    const isPrompt = typed !== '' || (images !== undefined && !isTrue(isMeta));
    this.responses.noteInput(this.#agentOf(origin), isPrompt);
    if (isInterruption) this.add({ type: 'stop', reason: 'interrupted' }, origin);
    if (injected) this.add({ type: 'notice', text: this.#preview.text(injected) }, origin);
    if (isPrompt) this.add({ type: 'prompt', text: this.#preview.text(typed), images }, origin);
    if (!origin.agent) this.#title.notePrompt(typed, isCommand);
  }

  remove(events: TraceEvent[]): void {
    const all = this.trace.events;
    for (const event of events) all.splice(all.lastIndexOf(event), 1);
  }

  /** Marks where a request or a whole run failed. */
  error(message: string, origin: Origin): void {
    const { uuid } = origin.line;
    if (typeof uuid === 'string' && !this.isNew(uuid)) return;
    this.#begin(origin);
    this.add({ type: 'stop', reason: 'error', message: this.#preview.text(message) }, origin);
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
    const agent = this.#agentOf(origin);
    const loggedId = toText(block.tool_use_id);
    const callId = this.#calls.answeredBy(loggedId, agent);
    if (!this.#calls.answer(callId)) return;
    this.#begin(origin);
    this.responses.noteInput(agent, false);
    if (!this.#calls.has(loggedId)) {
      this.#resultsWithoutCall.push(callId);
      this.add(placeholderFor(callId), origin);
    }
    const { line } = origin;
    const detail = asObject(line.toolUseResult ?? line.tool_use_result);
    if (typeof detail.agentId === 'string') this.link(detail.agentId, callId);
    if (detail.totalToolUseCount)
      this.#reportedCalls.set(callId, asCount(detail.totalToolUseCount) ?? 0);
    const isError = isTrue(block.is_error);
    // Any event of a subagent's shows that its file was loaded, so those are always kept.
    if (this.#detail.isForCensus && !isError && !origin.agent) return;
    if (!this.#detail.isForCensus)
      for (const event of permissionEvents(callId, line)) this.add(event, origin);

    const { texts, images } = this.#preview.content(blocksOf(block.content));
    const text = texts.join('\n');
    const result: ToolResult = {
      output: this.#preview.text(text),
      ...(isError && classifyError(text, line)),
    };
    if (images) result.images = images;
    if (detail.structuredPatch && this.#preview.length < Infinity) this.#preview.isShortened = true;
    else if (detail.structuredPatch) result.diff = recordedDiffOf(detail);
    this.add({ type: 'result', callId, result }, origin);
  }

  /** `links` maps subagents to the calls that started them, as their .meta.json files say. */
  finish(links: ReadonlyMap<string, string>): Trace {
    const { trace } = this;
    const title = trace.title || this.#title.text || trace.name;
    if (trace.format === 'sandbox') return { ...trace, title };

    const agents = new Set<string>();
    for (const event of trace.events) {
      if (!event.agent) continue;
      event.agent = links.get(event.agent) ?? this.#callOfAgent.get(event.agent) ?? event.agent;
      agents.add(event.agent);
    }
    const lateCalls = new Set(this.#resultsWithoutCall.filter((id) => this.#calls.has(id)));
    let missingCalls = this.#resultsWithoutCall.length - lateCalls.size;
    for (const [callId, count] of this.#reportedCalls)
      if (!agents.has(callId)) missingCalls += count;
    const events = withResultsAfterCalls(nestSubagents(trace.events), lateCalls);
    return { ...trace, title, missingCalls, events };
  }

  /** Joins a summary to the mark before it. In a resumed session's file there may be no mark. */
  #summary(text: string, origin: Origin): void {
    const event = this.#withoutSummary.get(origin.agent) ?? this.#addCompaction({}, origin);
    this.#withoutSummary.delete(origin.agent);
    event.summary = this.#preview.text(text);
    if (origin.range && this.#preview.isShortened) event.ranges = [origin.range];
  }

  #addRange(event: TraceEvent, range: ByteRange): void {
    if (!this.#detail.isForCensus) (event.ranges ??= []).push(range);
  }

  #addCompaction(details: Partial<Compaction>, origin: Origin): CompactionEvent {
    return this.add({ type: 'compaction', summary: '', ...details }, origin) as CompactionEvent;
  }

  /** Starts a message. Its text is shortened only if it has a byte range to be read again from. */
  #begin({ range }: Origin): void {
    this.#preview = new Preview(range ? this.#detail.previewLength : Infinity);
  }

  /** A subagent goes by its own id in some lines, and by its call's in others. */
  #agentOf({ agent }: Origin): string | undefined {
    return agent && (this.#callOfAgent.get(agent) ?? agent);
  }

  #responseOf(message: Json, model: string, [usage]: ModelUsage[], origin: Origin): ResponseEvent {
    const create = () => {
      const response = { model, content: [], stop_reason: '' };
      // Fields that are there from the start are stored more compactly.
      return this.add(
        {
          type: 'response',
          response,
          at: undefined,
          messageId: undefined,
          usages: undefined,
        } as ResponseEvent,
        origin,
      ) as ResponseEvent;
    };
    const uuid = asText(origin.line.uuid);
    const requestId = asText(origin.line.requestId);
    const id = asText(message.id) || requestId || uuid;
    if (!id) return create();
    const line = {
      id,
      uuid,
      requestId,
      agent: this.#agentOf(origin),
      timestamp: asText(origin.line.timestamp),
      size: usage ? promptSize(usage) : 0,
      stopReason: asText(message.stop_reason) ?? '',
    };
    return this.responses.responseOf(line, create);
  }

  #call(block: Json, response: ResponseEvent | null, origin: Origin): ToolUseBlock | undefined {
    const loggedId = asText(block.id);
    const id = loggedId
      ? this.#calls.add(loggedId, response, this.#agentOf(origin))
      : `${this.trace.name}#${++this.#callsWithoutId}`;
    if (id === undefined) return undefined;
    // A call is found in its file by its id, so one without an id has to be kept whole.
    const preview = loggedId ? this.#preview : new Preview(Infinity);
    const name = toText(block.name || 'unnamed');
    return { type: 'tool_use', id, name, input: preview.input(block.input) };
  }

  /** Returns a block of text or thinking, unless it repeats one of `earlier`. */
  #prose(block: Json, earlier: AssistantBlock[]): AssistantBlock | undefined {
    const whole = asText(block.type === 'thinking' ? block.thinking : block.text);
    if (whole === undefined && block.type !== 'redacted_thinking')
      this.warn(
        `A block of the type “${toText(block.type).slice(0, 40)}” is not shown, or counted as a call.`,
      );
    if (this.#detail.isForCensus) return undefined;
    const text = this.#preview.text(whole ?? '');
    const isRepeated = earlier.some(
      (it) => (it.type === 'text' ? it.text : it.type === 'thinking' && it.thinking) === text,
    );
    if (!text || isRepeated) return undefined;
    return block.type === 'thinking'
      ? { type: 'thinking', thinking: text, signature: '' }
      : { type: 'text', text };
  }
}
