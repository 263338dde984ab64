import type { Model, User } from '../agent/agent.ts';
import type { Call } from '../agent/conversation.ts';
import { learnerModel } from '../models/learner.ts';
import { ScriptedModel } from '../models/scripted/scripted-model.ts';
import type { Clock } from '../workspace/clock.ts';
import { Desk } from './input-queue.ts';
import type { RunPlan } from './plan.ts';

/** How long a model's turn takes on the virtual clock. Background jobs advance by this much. */
const TURN_MS = 2000;

/** Gives each agent of a run its model and its user, and knows when all of them wait for the learner. */
export class Casting {
  readonly desk: Desk;
  readonly #plan: RunPlan;
  /** The calls under way, by the call that they are inside. The main agent's are under undefined. */
  readonly #batches = new Map<string | undefined, Call[]>();

  constructor(plan: RunPlan, onQuestion: () => void) {
    this.#plan = plan;
    this.desk = new Desk(onQuestion);
  }

  get blocked(): boolean {
    const { questions } = this.desk;
    const waits = (call: Call): boolean =>
      questions.some((question) => 'callId' in question && question.callId === call.id) ||
      (this.#unfinished(call.id).length > 0 && this.#unfinished(call.id).every(waits));
    return questions.length > 0 && this.#unfinished(undefined).every(waits);
  }

  /** `within` is the call that the agent works inside, if it is not the main agent. */
  cast(signal: AbortSignal, clock: Clock, within?: string): { model: Model; user: User } {
    const model = this.#model(signal, within);
    return {
      model: {
        appendOnly: model.appendOnly,
        async respond(conversation, stopped) {
          const reply = await model.respond(conversation, stopped);
          await clock.pass(TURN_MS);
          stopped.throwIfAborted();
          return reply;
        },
      },
      user: {
        pause: (next) => this.#pause(next, signal, within),
        approve: ({ id }) => this.desk.ask({ for: 'approval', callId: id }, signal),
        reply: ({ id }) => this.desk.ask({ for: 'replies', callId: id }, signal),
      },
    };
  }

  #unfinished(within: string | undefined): Call[] {
    return this.#batches.get(within)?.filter((call) => !call.result) ?? [];
  }

  #model(signal: AbortSignal, within?: string): Model {
    const { live, script, subagentScript } = this.#plan;
    if (live) return live;
    if (within) return new ScriptedModel(subagentScript);
    return script
      ? new ScriptedModel(script)
      : learnerModel(() => this.desk.ask({ for: 'turn' }, signal));
  }

  async #pause(next: Call[] | 'request', signal: AbortSignal, within?: string): Promise<void> {
    const batch = next === 'request' ? [] : next;
    const { script, live } = this.#plan;
    // No Step is needed by a learner who is the model, by a subagent, or by a batch resumed half-way.
    const stepped = (script ?? live) && !within && !batch.some((call) => call.decision);
    if (!within) signal.throwIfAborted();
    if (stepped)
      await this.desk.ask({ for: 'step', next: next === 'request' ? next : 'tools' }, signal);
    this.#batches.set(within, batch);
  }
}
