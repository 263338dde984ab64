import type { Agent } from '../agent/agent.ts';
import { updateSetup } from '../agent/briefing.ts';
import { Conversation } from '../agent/conversation.ts';
import type { PermissionAnswer, RunEvent } from '../agent/events.ts';
import { initialState, type AgentState } from '../agent/state.ts';
import { Toolbox } from '../agent/toolbox.ts';
import { finishTurn } from '../agent/turn.ts';
import { Meter } from '../models/cost/meter.ts';
import type { Turn } from '../models/planned-response.ts';
import { PermissionChecker } from '../permissions/checker.ts';
import type { Mode, SessionPermissions } from '../permissions/decision.ts';
import { realClock, VirtualClock } from '../workspace/clock.ts';
import { createWorkspace } from '../workspace/create-workspace.ts';
import type { Changes } from '../workspace/snapshot.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Waiting } from './input-queue.ts';
import { filesOf, type Journal } from './journal.ts';
import type { RunPlan } from './plan.ts';
import { Casting } from './stepper.ts';

const TERMINAL_TIMEOUT_MS = 60_000;
const MOST_TERMINAL_CHARACTERS = 30_000;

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
  readonly #toolbox: Toolbox;
  readonly #casting: Casting;
  #interruption = new AbortController();
  #terminal: { cwd: string; stop?(): void };
  #onRest?: () => void;
  #dropped = false;

  private constructor(plan: RunPlan, journal: Journal) {
    const latest = journal.checkpoints.at(-1);
    this.plan = plan;
    this.journal = journal;
    this.conversation = new Conversation(journal.events);
    this.meter = new Meter(journal.events);
    this.#state = structuredClone(latest?.state ?? initialState(plan.root, plan.permissions));
    this.#toolbox = new Toolbox(plan.tools);
    this.#casting = new Casting(plan, () => this.#noticeRest());
    this.#terminal = { cwd: plan.root };
    this.workspace = createWorkspace({
      root: plan.root,
      hosts: plan.hosts,
      clock: plan.live ? realClock : new VirtualClock(latest?.now),
      snapshot: latest ? filesOf(journal) : plan.files,
    });
  }

  /** Picks up at the journal's last checkpoint, or starts afresh if it has none. */
  static async open(plan: RunPlan, journal: Journal): Promise<Run> {
    const run = new Run(plan, journal);
    const fresh = journal.checkpoints.length === 0;
    await run.#toolbox.connect(run.workspace);
    if (fresh) await updateSetup(run.#agent());
    if (fresh && plan.prompt) run.#record({ type: 'prompt', text: plan.prompt });
    if (run.conversation.active) await run.#untilRest(() => run.#startLoop());
    if (fresh) run.#checkpoint(plan.files);
    return run;
  }

  get waiting(): Waiting {
    return this.#casting.desk.questions[0] ?? { for: 'prompt' };
  }

  get mode(): Mode {
    return new PermissionChecker(this.workspace, this.#state).mode;
  }

  get permissions(): Readonly<SessionPermissions> {
    return this.#state.permissions;
  }

  step(): Promise<void> {
    return this.#advance(this.waiting.for === 'step', () =>
      this.#casting.desk.reply('step', undefined),
    );
  }

  answer(answer: PermissionAnswer): Promise<void> {
    return this.#advance(this.waiting.for === 'approval', () =>
      this.#casting.desk.reply('approval', answer),
    );
  }

  reply(replies: string[]): Promise<void> {
    return this.#advance(this.waiting.for === 'replies', () =>
      this.#casting.desk.reply('replies', replies),
    );
  }

  takeTurn(turn: Turn): Promise<void> {
    return this.#advance(this.waiting.for === 'turn', () => this.#casting.desk.reply('turn', turn));
  }

  /** Between steps this steers: the model hears it with its next request. */
  async prompt(text: string): Promise<void> {
    if (this.waiting.for !== 'step') return this.#begin({ type: 'prompt', text });
    this.#record({ type: 'prompt', text });
    this.#checkpoint();
  }

  /** Asks the model again. Every call so far has its result, so none runs twice. */
  retry(): Promise<void> {
    return this.#begin({ type: 'resume' });
  }

  interrupt(): Promise<void> {
    return this.#advance(this.conversation.active, () => this.abort());
  }

  /** Interrupts work that is under way. The step that started it then ends as usual. */
  abort(): void {
    if (this.#terminal.stop) this.#terminal.stop();
    else this.#interruption.abort();
  }

  permit(change: SessionPermissions): void {
    Object.assign(this.#state.permissions, change);
    this.#checkpoint();
  }

  /** The learner changes a file. Keystrokes in a row make one checkpoint. */
  async edit(path: string, text: string): Promise<void> {
    this.workspace.files.write(path, text, { parents: true });
    const { checkpoints } = this.journal;
    const earlier = checkpoints.at(-1)?.edited === path ? checkpoints.pop() : undefined;
    if (!earlier) this.#record({ type: 'edit', path });
    // A learner who is the model is already looking at the tools, which the edit may have changed.
    if (this.waiting.for === 'turn') await updateSetup(this.#agent());
    this.#checkpoint(earlier?.changes, path);
  }

  /** The learner runs a command themselves, with no rules and no hooks. */
  async type(line: string): Promise<void> {
    const { jobs, clock, files, root } = this.workspace;
    const cwd = files.stat(this.#terminal.cwd) ? this.#terminal.cwd : root;
    const job = jobs.start({ line, cwd });
    this.#terminal.stop = job.stop;
    if (!(await clock.waitFor(job.done, TERMINAL_TIMEOUT_MS))) job.stop();
    const exit = await job.done;
    this.#terminal = { cwd: exit.cwd };
    const output = (exit.stdout + exit.stderr).trimEnd().slice(-MOST_TERMINAL_CHARACTERS);
    this.#record({ type: 'terminal', line, output, exitCode: exit.exitCode });
    this.#checkpoint();
  }

  /** Ends its jobs, and keeps whatever is still under way from reaching the journal. */
  drop(): void {
    this.#dropped = true;
    this.#interruption.abort();
    this.workspace.jobs.stopAll();
  }

  #begin(event: RunEvent): Promise<void> {
    return this.#advance(!this.conversation.active, () => {
      this.#record(event);
      this.#startLoop();
    });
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
    if (this.#casting.blocked || !this.conversation.active) this.#onRest?.();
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

  #record(body: RunEvent): void {
    if (this.#dropped) return;
    const event = { ...body, at: this.workspace.clock.now() };
    this.journal.events.push(event);
    this.conversation.add(event);
    this.meter.add(event);
    this.#noticeRest();
  }

  #startLoop(): void {
    this.#interruption = new AbortController();
    void finishTurn(this.#agent());
  }

  #agent(): Agent {
    const { signal } = this.#interruption;
    const { system, requireRead, maxTurns, live } = this.plan;
    const { workspace, conversation } = this;
    return {
      ...this.#casting.cast(signal, workspace.clock),
      ...{ system, requireRead, maxTurns, workspace, conversation, signal },
      state: this.#state,
      toolbox: this.#toolbox,
      secondModel: live,
      castFor: (callId, clock) => ({
        ...this.#casting.cast(signal, clock, callId),
        events: this.journal.events,
      }),
      record: (event) => this.#record(event),
    };
  }
}
