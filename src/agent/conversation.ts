// One agent's view of a run. A Conversation folds that agent's events into the messages that its
// next request will carry, and keeps track of how far each of the model's calls has come.
import type { Decision } from '../permissions/decision.ts';
import type { FileDiff } from './diff.ts';
import type { EventBody, EventLog, HookRun, PermissionAnswer, RunEvent, Setup } from './events.ts';
import type { HookStop } from './hooks/hook-output.ts';
import {
  callsIn,
  type Bill,
  type Message,
  type Request,
  type ToolUseBlock,
  type UserBlock,
} from './messages.ts';
import { resultBlock, type ToolResult } from './result.ts';

/** A call that the model asked for, with whatever has been recorded about it so far. */
export interface Call extends ToolUseBlock {
  hooks?: HookRun[];
  decision?: Decision;
  preview?: FileDiff;
  answer?: PermissionAnswer;
  result?: ToolResult;
}

export type CallEvent = Extract<RunEvent, { callId: string }>;

/** Returns the fields of a call that change when this event happens to it. */
export function callChanges(call: Call, event: CallEvent): Partial<Call> {
  switch (event.type) {
    case 'hook':
      return { hooks: [...(call.hooks ?? []), event.hook] };
    case 'decision':
      return { decision: event.decision, preview: event.preview };
    case 'answer':
      return { answer: event.answer };
    case 'result':
      return { result: event.result };
  }
}

/** The text that stands in for the history after a compaction. */
export const summaryMessage = (summary: string) =>
  `The conversation so far was replaced by this summary. Carry on from it.\n\n${summary}`;

export class Conversation {
  /** For a subagent or a program, the id of the call that started it. */
  readonly parentCallId?: string;
  /** This agent's own events, without those of its subagents. */
  readonly events: RunEvent[] = [];
  /** Every call that the model has asked for, in order. */
  readonly calls: Call[] = [];
  setup: Setup = { system: '', tools: [], categories: {} };
  requestsThisTurn = 0;
  /** Whether a turn has started and not yet stopped. */
  active = false;

  readonly #log: EventLog;
  readonly #callsById = new Map<string, Call>();
  /** The messages since the last compaction, up to and including the model's latest response. */
  #history: Message[] = [];
  #latestCalls: Call[] = [];
  #textSinceResponse: UserBlock[] = [];

  /** Picks up from whatever the log already holds. */
  constructor(log: EventLog, parentCallId?: string) {
    this.parentCallId = parentCallId;
    this.#log = log;
    for (const event of log.events) if (event.agent === parentCallId) this.#fold(event);
  }

  /** Adds an event to this conversation, and to the run's log. */
  record(body: EventBody): void {
    const event = this.parentCallId ? { ...body, agent: this.parentCallId } : body;
    this.#fold(event);
    this.#log.append(event);
  }

  /** Records what a request used, when there is no response from it to record. */
  recordDiscarded = ({ model, usage }: Bill): void =>
    this.record({ type: 'discarded', model, usage });

  /** The conversation that takes place inside one call. None of it reaches this one's requests. */
  inside(callId: string): Conversation {
    return new Conversation(this.#log, callId);
  }

  /** Whether the model has yet to respond, since the start or since the last compaction. */
  get isFresh(): boolean {
    return this.#history.length === 0;
  }

  /** The calls of the latest response that have no result yet. */
  get pendingCalls(): Call[] {
    return this.#latestCalls.filter((call) => !call.result);
  }

  /** Whether the user rejected one of the latest calls without a reason, which ends the turn. */
  get userSaidStop(): boolean {
    return this.#latestCalls.some(({ answer }) => answer?.choice === 'no' && !answer.reason);
  }

  /** Whether the latest results hold the user's reason for a rejection, or their reply to a question. */
  get resultsQuoteUser(): boolean {
    return this.#latestCalls.some(
      ({ name, answer }) =>
        name === 'AskUserQuestion' || (answer?.choice === 'no' && answer.reason),
    );
  }

  /** Set if a hook of one of the latest calls asked for the turn to end. */
  get hookStop(): HookStop | undefined {
    const runs = this.#latestCalls.flatMap(({ hooks = [] }) => hooks);
    const stops = runs.flatMap(({ output }) => output?.stop ?? []);
    return stops.find(({ atOnce }) => atOnce) ?? stops[0];
  }

  call(id: string): Call | undefined {
    return this.#callsById.get(id);
  }

  /** The next request to the model, which carries everything since the last compaction. */
  request(): Request {
    const { system, tools } = this.setup;
    return { system, tools, messages: [...this.#history, ...this.#nextUserMessage()] };
  }

  /** The API wants all the results in one message, in the order of the calls, before any text. */
  #nextUserMessage(): Message[] {
    const results = this.#latestCalls.flatMap(({ id, result }) =>
      result ? resultBlock(id, result) : [],
    );
    const content = [...results, ...this.#textSinceResponse];
    return content.length > 0 ? [{ role: 'user', content }] : [];
  }

  #fold(event: RunEvent): void {
    this.events.push(event);
    switch (event.type) {
      case 'setup': {
        const { type, at, agent, ...setup } = event;
        this.setup = setup;
        break;
      }
      case 'prompt':
        this.#startTurn();
        this.#textSinceResponse.push({ type: 'text', text: event.text });
        break;
      case 'resume':
        this.#startTurn();
        break;
      case 'notice':
        this.#textSinceResponse.push({ type: 'text', text: event.text });
        break;
      case 'response': {
        const { content } = event.response;
        this.requestsThisTurn++;
        this.#history.push(...this.#nextUserMessage(), { role: 'assistant', content });
        this.#textSinceResponse = [];
        this.#latestCalls = callsIn(event.response).map((block) => this.#track(block));
        this.calls.push(...this.#latestCalls);
        break;
      }
      case 'compaction':
        // The latest results are dropped too, because the API rejects a result without its call. A
        // message that the model has yet to answer is kept word for word.
        this.#history = [];
        this.#latestCalls = [];
        this.#textSinceResponse.unshift({ type: 'text', text: summaryMessage(event.summary) });
        break;
      case 'call':
        this.#track(event.call);
        break;
      case 'hook':
      case 'decision':
      case 'answer':
      case 'result': {
        const call = this.call(event.callId);
        if (call) Object.assign(call, callChanges(call, event));
        break;
      }
      case 'stop':
        this.active = false;
        break;
    }
  }

  #startTurn(): void {
    this.requestsThisTurn = 0;
    this.active = true;
  }

  /** The block is copied because later events add to the call, and events must never change. */
  #track(block: ToolUseBlock): Call {
    const call = { ...block };
    this.#callsById.set(call.id, call);
    return call;
  }
}
