import { toText } from '../../text/to-text.ts';
import type { ByteRange } from '../trace.ts';
import type { TraceBuilder } from './builder.ts';
import { asCount, asObject, asText, blocksOf, isObject, isTrue, type Json } from './json.ts';
import { isQueuedMessage, QueuedMessageReader } from './queued-messages.ts';
import { StreamTotals } from './stream-totals.ts';

/**
 * Most lines of these types are skipped. They hold no part of the conversation, or only a copy of it.
 */
const OTHER_TYPES = new Set([
  'agent-name',
  'agent-setting',
  'ai-title',
  'atis-latch',
  'attachment',
  'auth_status',
  'call-started',
  'cost-state',
  'custom-title',
  'file-history-delta',
  'file-history-snapshot',
  'last-prompt',
  'mode',
  'permission-mode',
  'pr-link',
  'progress',
  'queue-operation',
  'rate_limit_event',
  'relocated',
  'stream_event',
  'summary',
  'system',
  'tool_progress',
  'tools-used',
  'worktree-state',
]);

const isOtherType = (type: unknown) =>
  typeof type === 'string' && (OTHER_TYPES.has(type) || type.startsWith('api-request'));

export function isClaudeCodeLine(line: Json): boolean {
  const { type } = line;
  if (type === 'user' || type === 'assistant') return isObject(line.message);
  return type === 'result' ? typeof line.subtype === 'string' : isOtherType(type);
}

/** The API's own message is wrapped in one or more `error` fields, beside headers and the like. */
function causeOf(error: unknown): string {
  let inner = asObject(error);
  while (isObject(inner.error)) inner = inner.error;
  const { status } = asObject(error);
  const parts = [asCount(status), asText(inner.message)].filter(Boolean);
  return parts.join(', ') || toText(error ?? 'no cause was logged.');
}

/** Reads the lines of a session file or a stream-json log. */
export class ClaudeCodeReader {
  readonly #builder: TraceBuilder;
  /**
   * Claude Code 1.x does not say which subagent wrote a line, so that is found through its parent.
   */
  readonly #agentOfLine = new Map<unknown, string>();
  readonly #callOfPrompt = new Map<unknown, string>();
  readonly #queued: QueuedMessageReader;
  readonly #totals: StreamTotals;

  constructor(builder: TraceBuilder) {
    this.#builder = builder;
    this.#totals = new StreamTotals(builder);
    this.#queued = new QueuedMessageReader(builder);
  }

  /** Returns false if the line is not one of Claude Code's. */
  read(line: Json, range?: ByteRange): boolean {
    if (!isClaudeCodeLine(line)) return false;
    const builder = this.#builder;
    const { trace } = builder;
    const { type, subtype } = line;
    if (line.session_id) trace.format = 'stream';
    trace.root ??= asText(line.cwd);

    if (type === 'progress' && asObject(line.data).type === 'agent_progress') {
      this.#progress(line, range);
    } else if (type === 'result') {
      this.#totals.addResult(line);
      if (subtype !== 'success')
        builder.error(`The run ended with “${toText(subtype)}”.`, { line });
    } else if (subtype === 'compact_boundary') {
      builder.compaction({ line, agent: this.#agentOf(line) });
    } else if (type === 'user' || type === 'assistant') {
      this.#message(line, range, this.#agentOf(line));
    } else {
      this.#other(line, range, type, subtype);
    }
    return true;
  }

  #progress(line: Json, range: ByteRange | undefined): void {
    const data = asObject(line.data);
    const [callId, agentId] = [asText(line.parentToolUseID), asText(data.agentId)];
    if (callId && agentId) this.#builder.link(agentId, callId);
    this.#message(asObject(data.message), range, callId ?? agentId ?? 'subagent');
  }

  #other(line: Json, range: ByteRange | undefined, type: unknown, subtype: unknown): void {
    const isQueued = isQueuedMessage(type, line);
    // Most lines end here. One of a subagent's may be the parent by which the next is recognised.
    if (!isQueued && !subtype && !line.isSidechain) return;
    const origin = { line, range, agent: this.#agentOf(line) };
    if (isQueued) this.#queued.read(origin);
    else if (subtype === 'local_command') this.#builder.user({ content: line.content }, origin);
    else if (subtype === 'api_error')
      this.#builder.error(`A request failed: ${causeOf(line.error)}`, origin);
  }

  #message(line: Json, range: ByteRange | undefined, agent?: string): void {
    const message = asObject(line.message);
    if (line.type === 'user') this.#builder.user(message, { line, range, agent });
    if (line.type !== 'assistant') return;
    this.#totals.addResponse(line, this.#builder.assistant(message, { line, range, agent }));
    for (const { name, id, input } of blocksOf(message.content)) {
      if (name === 'Task' || name === 'Agent')
        this.#callOfPrompt.set(asObject(input).prompt, toText(id));
    }
  }

  #agentOf(line: Json): string | undefined {
    if (!isTrue(line.isSidechain)) return asText(line.parent_tool_use_id);
    if (typeof line.agentId === 'string') return line.agentId;
    const byPrompt = this.#callOfPrompt.get(
      blocksOf(asObject(line.message).content)[0]?.text ?? null,
    );
    const agent = this.#agentOfLine.get(line.parentUuid) ?? byPrompt ?? 'subagent';
    this.#agentOfLine.set(line.uuid, agent);
    return agent;
  }
}
