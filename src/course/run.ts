import type { Agent, Model } from '../harness/agent.ts';
import { currentSetup } from '../harness/briefing.ts';
import { Conversation, type Call } from '../harness/conversation.ts';
import { nextBatch } from '../harness/dispatch.ts';
import type { EventBody, PermissionAnswer } from '../harness/events.ts';
import { initialState, type AgentState } from '../harness/state.ts';
import { finishTurn } from '../harness/turn.ts';
import { learnerModel } from '../models/learner.ts';
import { Meter } from '../models/meter.ts';
import { ScriptedModel } from '../models/scripted.ts';
import type { Turn } from '../models/turn.ts';
import { VirtualClock } from '../workspace/clock.ts';
import { snapshotFrom, type Changes } from '../workspace/snapshot.ts';
import { Workspace } from '../workspace/workspace.ts';
import { Desk, type Waiting } from './desk.ts';
import type { Journal } from './journal.ts';
import type { RunPlan } from './plan.ts';

/** How long a model's turn takes on the virtual clock. Background jobs advance by this much. */
const TURN_MS = 2000;

/**
 * An agent that waits for the learner between steps, and leaves a checkpoint each time it does.
 * A run only goes forwards. To go back, drop it and resume a shorter journal.
 */
export class Run {
  readonly plan: RunPlan;
  readonly journal: Journal;
  readonly workspace: Workspace;
  readonly conversation: Conversation;
  readonly meter: Meter;

  readonly #state: AgentState;
  readonly #desk = new Desk(() => this.#noticeRest());
  #interruption = new AbortController();
  #batch: Call[] = [];
  #onRest?: () => void;
  #dropped = false;

  private constructor(plan: RunPlan, journal: Journal) {
    const latest = journal.checkpoints.at(-1);
    this.plan = plan;
    this.journal = journal;
    this.conversation = new Conversation(journal.events);
    this.meter = new Meter(journal.events);
    this.#state = structuredClone(latest?.state ?? initialState(plan.root, { mode: plan.mode }));
    this.workspace = new Workspace({
      root: plan.root,
      hosts: plan.hosts,
      clock: new VirtualClock(latest?.now),
      snapshot: latest
        ? snapshotFrom(journal.checkpoints.map(({ changes }) => changes))
        : plan.files,
    });
  }

  /** Picks up at the journal's last checkpoint, or starts afresh if it has none. */
  static async open(plan: RunPlan, journal: Journal): Promise<Run> {
    const run = new Run(plan, journal);
    const fresh = journal.checkpoints.length === 0;
    if (fresh) {
      run.#record({ type: 'setup', ...currentSetup({ ...plan, workspace: run.workspace }) });
      if (plan.prompt) run.#record({ type: 'prompt', text: plan.prompt });
    }
    if (run.conversation.active) await run.#untilRest(() => run.#startLoop());
    if (fresh) run.#checkpoint(plan.files);
    return run;
  }

  get waiting(): Waiting {
    return this.#desk.questions[0] ?? { for: 'prompt' };
  }

  step(): Promise<void> {
    return this.#advance(this.waiting.for === 'step', () => this.#desk.reply('step', undefined));
  }

  answer(answer: PermissionAnswer): Promise<void> {
    return this.#advance(this.waiting.for === 'approval', () =>
      this.#desk.reply('approval', answer),
    );
  }

  takeTurn(turn: Turn): Promise<void> {
    return this.#advance(this.waiting.for === 'turn', () => this.#desk.reply('turn', turn));
  }

  prompt(text: string): Promise<void> {
    return this.#advance(!this.conversation.active, () => {
      this.#record({ type: 'prompt', text });
      this.#startLoop();
    });
  }

  interrupt(): Promise<void> {
    return this.#advance(this.conversation.active, () => this.abort());
  }

  /** Interrupts work that is under way. The step that started it then ends as usual. */
  abort(): void {
    this.#interruption.abort();
  }

  /** The learner changes a file. Keystrokes in a row make one checkpoint. */
  edit(path: string, text: string): void {
    this.workspace.files.write(path, text, { parents: true });
    const { checkpoints } = this.journal;
    const earlier = checkpoints.at(-1)?.edited === path ? checkpoints.pop() : undefined;
    if (!earlier) this.#record({ type: 'edit', path });
    this.#checkpoint(earlier?.changes, path);
  }

  /** Ends its jobs, and keeps whatever is still under way from reaching the journal. */
  drop(): void {
    this.#dropped = true;
    this.abort();
    this.workspace.jobs.stopAll();
  }

  async #advance(possible: boolean, begin: () => void): Promise<void> {
    if (!possible) return;
    await this.#untilRest(begin);
    this.#checkpoint();
  }

  #untilRest(begin: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.#onRest = resolve;
      begin();
    });
  }

  /** At rest, nothing is running: the agent has stopped, or all that is left waits for the learner. */
  #noticeRest(): void {
    const { questions } = this.#desk;
    const atPrompt = (call: Call) =>
      questions.some((question) => question.for === 'approval' && question.callId === call.id);
    const blocked =
      questions.length > 0 && this.#batch.every((call) => call.result || atPrompt(call));
    if (blocked || !this.conversation.active) this.#onRest?.();
  }

  #checkpoint(earlier: Changes = new Map(), edited?: string): void {
    this.journal.checkpoints.push({
      events: this.journal.events.length,
      changes: new Map([...earlier, ...this.workspace.files.takeChanges()]),
      state: structuredClone(this.#state),
      now: this.workspace.clock.now(),
      edited,
    });
  }

  #record(body: EventBody): void {
    if (this.#dropped) return;
    const event = { ...body, at: this.workspace.clock.now() };
    this.journal.events.push(event);
    this.conversation.add(event);
    this.meter.add(event);
    this.#noticeRest();
  }

  #startLoop(): void {
    this.#interruption = new AbortController();
    const { signal } = this.#interruption;
    const agent: Agent = {
      ...this.plan,
      workspace: this.workspace,
      conversation: this.conversation,
      state: this.#state,
      model: this.#model(signal),
      user: {
        pause: (next) => this.#pause(agent, next),
        approve: ({ id }) => this.#desk.ask({ for: 'approval', callId: id }, signal),
      },
      signal,
      record: (event) => this.#record(event),
    };
    void finishTurn(agent);
  }

  async #pause(agent: Agent, next: 'request' | 'tools'): Promise<void> {
    agent.signal.throwIfAborted();
    const batch = next === 'tools' ? nextBatch(agent) : [];
    // A learner who is the model needs no Step, and neither does a batch resumed at its prompt.
    const stepped = this.plan.script && !batch.some((call) => call.decision);
    if (stepped) await this.#desk.ask({ for: 'step', next }, agent.signal);
    this.#batch = batch;
  }

  #model(signal: AbortSignal): Model {
    const { script } = this.plan;
    const model = script
      ? new ScriptedModel(script)
      : learnerModel(() => this.#desk.ask({ for: 'turn' }, signal));
    return {
      respond: async (conversation) => {
        const reply = await model.respond(conversation, signal);
        await this.workspace.clock.pass(TURN_MS);
        return reply;
      },
    };
  }
}
