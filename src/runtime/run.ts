// A run is one agent at work in one workspace, under the learner's control. Each action lets the
// agent go on until it needs the learner again, and then the run saves a checkpoint. A run only
// goes forwards: to go back, the session closes it and opens a shorter journal.
import { Conversation } from '../agent/conversation.ts';
import { createAgent } from '../agent/create-agent.ts';
import type { EventBody, RunEvent } from '../agent/events.ts';
import type { Harness } from '../agent/harness.ts';
import { recordSetup } from '../agent/prepare-request.ts';
import { initialState, type AgentState } from '../agent/state.ts';
import type { Toolbox } from '../agent/toolbox.ts';
import { runTurn } from '../agent/turn.ts';
import { Meter } from '../models/cost/meter.ts';
import { PermissionChecker } from '../permissions/checker.ts';
import type { Mode, SessionPermissions } from '../permissions/decision.ts';
import { createToolbox } from '../tools/toolbox.ts';
import { realClock, VirtualClock } from '../workspace/clock.ts';
import { createWorkspace } from '../workspace/create-workspace.ts';
import type { Changes } from '../workspace/snapshot.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { modelFor } from './drivers.ts';
import { InputQueue, type Inputs, type Waiting } from './input-queue.ts';
import { filesOf, type Journal } from './journal.ts';
import type { RunPlan } from './plan.ts';
import { Stepper } from './stepper.ts';
import { Terminal } from './terminal.ts';

export class Run {
  readonly plan: RunPlan;
  readonly journal: Journal;
  readonly workspace: Workspace;
  readonly conversation: Conversation;
  readonly meter: Meter;

  readonly #state: AgentState;
  readonly #toolbox: Toolbox;
  readonly #terminal: Terminal;
  readonly #inputs = new InputQueue(() => this.#checkIdle());
  readonly #stepper: Stepper;
  /** Aborts the current turn. Each turn gets a new one. */
  #turn = new AbortController();
  #onIdle?: () => void;
  #closed = false;

  private constructor(plan: RunPlan, journal: Journal) {
    const latest = journal.checkpoints.at(-1);
    this.plan = plan;
    this.journal = journal;
    this.workspace = createWorkspace({
      root: plan.root,
      hosts: plan.hosts,
      clock: plan.liveModel ? realClock : new VirtualClock(latest?.now),
      snapshot: latest ? filesOf(journal) : plan.files,
    });
    this.conversation = new Conversation({
      events: journal.events,
      append: (event) => this.#append(event),
    });
    this.meter = new Meter(journal.events);
    this.#state = structuredClone(latest?.state ?? initialState(plan.root, plan.permissions));
    this.#toolbox = createToolbox(plan.tools);
    this.#terminal = new Terminal(this.workspace);
    this.#stepper = new Stepper(this.#inputs, Boolean(plan.script ?? plan.liveModel));
  }

  /** Picks up at the journal's last checkpoint, or starts from the beginning if it has none. */
  static async open(plan: RunPlan, journal: Journal): Promise<Run> {
    const run = new Run(plan, journal);
    const isNew = journal.checkpoints.length === 0;
    await run.#toolbox.connect(run.workspace);
    if (isNew) await recordSetup(run.#harness());
    if (isNew && plan.prompt) run.conversation.record({ type: 'prompt', text: plan.prompt });
    if (run.conversation.active) await run.#untilIdle(() => run.#startAgent());
    if (isNew) run.#checkpoint(plan.files);
    return run;
  }

  get waiting(): Waiting {
    return this.#inputs.waiting[0] ?? { for: 'prompt' };
  }

  get mode(): Mode {
    return new PermissionChecker(this.workspace, this.#state).mode;
  }

  get permissions(): Readonly<SessionPermissions> {
    return this.#state.permissions;
  }

  /** Gives the run what it is waiting for. Other input, as from a double click, is ignored. */
  async provide<Kind extends keyof Inputs>(kind: Kind, input: Inputs[Kind]): Promise<void> {
    if (this.waiting.for === kind) await this.#advance(() => this.#inputs.provide(input));
  }

  /** Starts a turn with this message. Between two steps, it joins the turn that is under way. */
  async sendMessage(text: string): Promise<void> {
    if (this.waiting.for !== 'step') return this.#startTurn({ type: 'prompt', text });
    this.conversation.record({ type: 'prompt', text });
    this.#checkpoint();
  }

  /** Asks the model again after it has stopped. Every call has its result, so none runs twice. */
  retry(): Promise<void> {
    return this.#startTurn({ type: 'resume' });
  }

  /** Ends the turn while the run is waiting for the learner. */
  async interrupt(): Promise<void> {
    if (this.conversation.active) await this.#advance(() => this.abort());
  }

  /** Ends work that is under way. The action that started the work then returns as usual. */
  abort(): void {
    if (this.#terminal.job) this.#terminal.job.stop();
    else this.#turn.abort();
  }

  changePermissions(change: SessionPermissions): void {
    Object.assign(this.#state.permissions, change);
    this.#checkpoint();
  }

  /** Saves the learner's edit. Edits in a row to one file share a checkpoint, so Back undoes all. */
  async editFile(path: string, text: string): Promise<void> {
    this.workspace.files.write(path, text, { parents: true });
    const { checkpoints } = this.journal;
    const replaced = checkpoints.at(-1)?.edited === path ? checkpoints.pop() : undefined;
    if (!replaced) this.conversation.record({ type: 'edit', path });
    // A learner who is the model is already looking at the tools, which the edit may have changed.
    if (this.waiting.for === 'turn') await recordSetup(this.#harness());
    this.#checkpoint(replaced?.changes, path);
  }

  async runInTerminal(line: string): Promise<void> {
    this.conversation.record(await this.#terminal.run(line));
    this.#checkpoint();
  }

  /** Stops the agent and its jobs. Whatever they do as they wind down stays out of the journal. */
  close(): void {
    this.#closed = true;
    this.#turn.abort();
    this.workspace.jobs.stopAll();
  }

  async #startTurn(event: EventBody): Promise<void> {
    if (this.conversation.active) return;
    await this.#advance(() => {
      this.conversation.record(event);
      this.#startAgent();
    });
  }

  #startAgent(): void {
    this.#turn = new AbortController();
    const agent = createAgent(this.#harness(), {
      modelFor: (harness) => modelFor(this.plan, this.#inputs, harness),
      helperModel: this.plan.liveModel,
      wrap: (agent) => this.#stepper.wrap(agent),
    });
    void runTurn(agent);
  }

  #harness(): Harness {
    const { signal } = this.#turn;
    return {
      config: this.plan.agentConfig,
      toolbox: this.#toolbox,
      workspace: this.workspace,
      conversation: this.conversation,
      state: this.#state,
      signal,
      user: {
        askPermission: ({ id }) => this.#inputs.wait({ for: 'approval', callId: id }, signal),
        askQuestions: ({ id }) => this.#inputs.wait({ for: 'replies', callId: id }, signal),
      },
    };
  }

  async #advance(setGoing: () => void): Promise<void> {
    await this.#untilIdle(setGoing);
    this.#checkpoint();
  }

  #untilIdle(setGoing: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle = resolve;
      setGoing();
    });
  }

  /** The run is idle when the agent has stopped, or can get no further without the learner. */
  #checkIdle(): void {
    if (this.#stepper.blocked || !this.conversation.active) this.#onIdle?.();
  }

  #append(body: RunEvent): void {
    if (this.#closed) return;
    const event = { ...body, at: this.workspace.clock.now() };
    this.journal.events.push(event);
    this.meter.add(event);
    this.#checkIdle();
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
}
