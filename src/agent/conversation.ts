import type { Decision } from '../permissions/decision.ts';
import type { FileDiff } from './diff.ts';
import type { HookRun, PermissionAnswer, RunEvent, Setup } from './events.ts';
import {
  callsIn,
  type Message,
  type Request,
  type ToolUseBlock,
  type UserBlock,
} from './messages.ts';
import { resultBlock, type ToolResult } from './result.ts';

/** A call, and how far it has come. */
export interface Call extends ToolUseBlock {
  hooks?: HookRun[];
  decision?: Decision;
  preview?: FileDiff;
  answer?: PermissionAnswer;
  result?: ToolResult;
}

export type CallEvent = Extract<RunEvent, { callId: string }>;

/** What an event adds to the call that it is about. */
export function progressOf(call: Call, event: CallEvent): Partial<Call> {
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

/** One agent's events, folded into what its next request needs. */
export class Conversation {
  /** The call that this conversation is inside. Undefined for the main agent's. */
  readonly id?: string;
  readonly events: RunEvent[] = [];
  readonly calls: Call[] = [];
  setup: Setup = { system: '', tools: [], categories: {} };
  /** Requests made since the user last spoke. */
  turns = 0;
  /** Whether the user has spoken since the agent last stopped. */
  active = false;

  readonly #settled: Message[] = [];
  readonly #byId = new Map<string, Call>();
  #latestCalls: Call[] = [];
  #unsentText: UserBlock[] = [];

  constructor(events: readonly RunEvent[] = [], id?: string) {
    this.id = id;
    for (const event of events) this.add(event);
  }

  add(event: RunEvent): void {
    if (event.agent !== this.id) return;
    this.events.push(event);
    switch (event.type) {
      case 'setup': {
        const { type, at, agent, ...setup } = event;
        this.setup = setup;
        break;
      }
      case 'resume':
        this.turns = 0;
        this.active = true;
        break;
      case 'call':
        this.#byId.set(event.call.id, { ...event.call });
        break;
      case 'prompt':
        this.turns = 0;
        this.active = true;
        this.#unsentText.push({ type: 'text', text: event.text });
        break;
      case 'notice':
        this.#unsentText.push({ type: 'text', text: event.text });
        break;
      case 'response':
        this.turns++;
        this.#settled.push(...this.#unsent(), {
          role: 'assistant',
          content: event.response.content,
        });
        this.#unsentText = [];
        this.#latestCalls = callsIn(event.response).map((block) => ({ ...block }));
        for (const call of this.#latestCalls) this.#byId.set(call.id, call);
        this.calls.push(...this.#latestCalls);
        break;
      case 'hook':
      case 'decision':
      case 'answer':
      case 'result':
        this.#update(event);
        break;
      case 'stop':
        this.active = false;
        break;
    }
  }

  /** Calls that the model has asked for and that have no result yet. */
  get pendingCalls(): Call[] {
    return this.#latestCalls.filter((call) => !call.result);
  }

  /** Whether the user answered one of the latest calls with a bare "no", which ends the turn. */
  get refused(): boolean {
    return this.#latestCalls.some(({ answer }) => answer?.choice === 'no' && !answer.reason);
  }

  call(id: string): Call | undefined {
    return this.#byId.get(id);
  }

  /** The whole history, as the next request will carry it. */
  request(): Request {
    const { system, tools } = this.setup;
    return { system, tools, messages: [...this.#settled, ...this.#unsent()] };
  }

  /** The API wants one message with every result, in the order of the calls, before any text. */
  #unsent(): Message[] {
    const results = this.#latestCalls.flatMap(({ id, result }) =>
      result ? resultBlock(id, result) : [],
    );
    const content = [...results, ...this.#unsentText];
    return content.length > 0 ? [{ role: 'user', content }] : [];
  }

  #update(event: CallEvent): void {
    const call = this.#byId.get(event.callId);
    if (call) Object.assign(call, progressOf(call, event));
  }
}
