import type { Call, Conversation } from '../../agent/conversation.ts';
import type { RunEvent } from '../../agent/events.ts';
import { callsIn } from '../../agent/messages.ts';
import type { Model, ModelReply } from '../../agent/model.ts';
import { replyOf, type PlannedResponse } from '../planned-response.ts';
import { callResultOf, Halt, type Script, type ScriptContext } from './script.ts';

/**
 * Runs a script as the model. It follows the conversation's events, so after Back or a reload a new
 * script catches up by receiving the recorded results, and no tool runs again.
 */
export class ScriptedModel implements Model {
  readonly #script: Script;
  readonly #calls: Call[] = [];
  #eventsSeen = 0;
  #context: ScriptContext = { prompt: '', tools: [], earlier: [], notices: [] };
  #steps?: ReturnType<Script>;
  #latestCalls: Call[] = [];
  /** A response that the script has produced, but that the conversation has not recorded yet. */
  #unrecorded?: PlannedResponse;

  constructor(script: Script) {
    this.#script = script;
  }

  async respond(conversation: Conversation): Promise<ModelReply> {
    for (const event of conversation.events.slice(this.#eventsSeen))
      this.#catchUp(event, conversation);
    this.#eventsSeen = conversation.events.length;
    this.#unrecorded = this.#advance();
    return replyOf('scripted', this.#unrecorded, conversation);
  }

  #catchUp(event: RunEvent, conversation: Conversation): void {
    if (event.type === 'setup') this.#context.tools = event.tools.map(({ name }) => name);
    if (event.type === 'notice') this.#context.notices.push(event.text);
    if (event.type === 'prompt') {
      const { tools } = this.#context;
      this.#context = { prompt: event.text, tools, earlier: [...this.#calls], notices: [] };
      this.#steps = this.#unrecorded = undefined;
    }
    if (event.type === 'response') {
      if (!this.#unrecorded) this.#advance();
      this.#unrecorded = undefined;
      this.#latestCalls = callsIn(event.response).flatMap(({ id }) => conversation.call(id) ?? []);
      this.#calls.push(...this.#latestCalls);
    }
  }

  #advance(): PlannedResponse {
    const outcomes = this.#latestCalls.flatMap(({ result }) =>
      result ? callResultOf(result) : [],
    );
    try {
      const { value } = (this.#steps ??= this.#script(this.#context)).next(outcomes);
      return typeof value === 'string' ? { say: value } : value;
    } catch (error) {
      if (error instanceof Halt) return { say: error.message };
      throw error;
    }
  }
}
