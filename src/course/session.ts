import type { Hosts } from '../workspace/hosts.ts';
import { resolvePath } from '../workspace/paths.ts';
import { textAt, type Snapshot } from '../workspace/snapshot.ts';
import { Attempt } from './attempt.ts';
import { driversOf, scenarioOf, variantsOf, type Exercise } from './exercise.ts';
import { judge, predictionsOf } from './goals.ts';
import { copyOf, deltaBetween, emptyJournal, type Journal } from './journal.ts';
import { planRun } from './plan.ts';
import {
  keyOf,
  type Action,
  type RunSummary,
  type SavedSession,
  type Seat,
  type Update,
} from './protocol.ts';
import { Run } from './run.ts';

/** What a session needs from where it runs. */
export interface Platform {
  hosts: Hosts;
  loadProject(workspace: string): Promise<Snapshot>;
}

interface OpenRun {
  seat: Seat;
  run: Run;
  attempt: Attempt;
}

/** One learner at one exercise: their runs, and how the goals stand. */
export class Session {
  readonly #exercise: Exercise;
  readonly #platform: Platform;
  readonly #runs = new Map<string, OpenRun>();
  /** Each journal as the page last heard of it. */
  readonly #reported = new Map<string, Journal>();
  #seat: Seat;

  private constructor(exercise: Exercise, platform: Platform) {
    this.#exercise = exercise;
    this.#platform = platform;
    this.#seat = this.#seatFor({});
  }

  static async open(
    exercise: Exercise,
    platform: Platform,
    saved?: SavedSession,
  ): Promise<Session> {
    const session = new Session(exercise, platform);
    for (const { journal, ...seat } of saved?.runs ?? []) {
      session.#reported.set(keyOf(seat), copyOf(journal));
      await session.#openRun(seat, copyOf(journal));
    }
    await session.#switchTo(saved?.seat ?? {});
    return session;
  }

  get run(): Run {
    return this.#current.run;
  }

  async act(action: Action): Promise<void> {
    const { run } = this;
    switch (action.type) {
      case 'step':
        return run.step();
      case 'answer':
        return run.answer(action.answer);
      case 'turn':
        return run.takeTurn(action.turn);
      case 'prompt':
        return run.prompt(action.text);
      case 'interrupt':
        return run.interrupt();
      case 'edit':
        return run.edit(resolvePath(run.plan.root, action.path), action.text);
      case 'guess':
        return this.#guess(action.id, action.option);
      case 'back':
        return this.#back();
      case 'reset':
        return this.#openRun(this.#seat, emptyJournal());
      case 'rerun':
        return this.#rerun(action.prompt);
      case 'switch':
        return this.#switchTo({ ...this.#seat, ...action });
    }
  }

  /** How things stand, with what has happened to the current run since the last update. */
  async update(): Promise<Update> {
    const { seat, run, attempt } = this.#current;
    const everyAttempt = [...this.#runs.values()].map((open) => open.attempt);
    const attempts = [attempt, ...everyAttempt.filter((other) => other !== attempt)];
    const goals = await Promise.all(this.#exercise.goals.map((goal) => judge(goal, attempts)));
    const delta = deltaBetween(this.#reported.get(keyOf(seat)) ?? emptyJournal(), run.journal);
    this.#reported.set(keyOf(seat), copyOf(run.journal));
    return {
      seat,
      delta,
      goals,
      root: run.plan.root,
      waiting: run.waiting,
      predictions: predictionsOf(attempt),
      runs: this.#exercise.compare ? everyAttempt.map(summarise) : [],
    };
  }

  close(): void {
    for (const { run } of this.#runs.values()) run.drop();
  }

  get #current(): OpenRun {
    const current = this.#runs.get(keyOf(this.#seat));
    if (!current) throw new Error('The session is not open.');
    return current;
  }

  /** The seat nearest to the one wanted: not every variant has every driver. */
  #seatFor(wanted: Partial<Seat>): Seat {
    const variant = wanted.variant ?? variantsOf(this.#exercise)[0] ?? '';
    if (!variantsOf(this.#exercise).includes(variant))
      throw new Error(`There is no variant "${variant}".`);
    const drivers = driversOf(scenarioOf(this.#exercise, variant));
    return {
      variant,
      driver: drivers.find((driver) => driver === wanted.driver) ?? drivers[0] ?? 'you',
    };
  }

  async #switchTo(wanted: Partial<Seat>): Promise<void> {
    const seat = this.#seatFor(wanted);
    if (!this.#runs.has(keyOf(seat))) await this.#openRun(seat, emptyJournal());
    this.#seat = seat;
  }

  async #openRun(seat: Seat, journal: Journal, prompt?: string): Promise<void> {
    const scenario = scenarioOf(this.#exercise, seat.variant);
    const project = await this.#platform.loadProject(scenario.workspace);
    const plan = planRun(
      { ...scenario, prompt: prompt ?? scenario.prompt },
      seat.driver,
      project,
      this.#platform.hosts,
    );
    this.#runs.get(keyOf(seat))?.run.drop();
    const run = await Run.open(plan, journal);
    const predictions = seat.driver === 'you' ? [] : (scenario.predictions ?? []);
    this.#runs.set(keyOf(seat), {
      seat,
      run,
      attempt: new Attempt(run, seat.variant, seat.driver, predictions),
    });
  }

  #guess(id: string, option: string): void {
    const { run, attempt } = this.#current;
    const prediction = predictionsOf(attempt).find((prediction) => prediction.id === id);
    if (!prediction?.options.includes(option) || prediction.answer !== undefined) return;
    run.journal.guesses = { ...run.journal.guesses, [id]: option };
  }

  async #back(): Promise<void> {
    const { events, checkpoints, guesses } = this.run.journal;
    const target = checkpoints.at(-2);
    if (!target) return;
    await this.#openRun(this.#seat, {
      events: events.slice(0, target.events),
      checkpoints: checkpoints.slice(0, -1),
      guesses,
    });
  }

  async #rerun(prompt?: string): Promise<void> {
    const { run, attempt } = this.#current;
    const { checkpoints, guesses } = run.journal;
    const edits = new Map<string, string>();
    for (const { edited, changes } of checkpoints) {
      if (edited) edits.set(edited, textAt(changes, run.workspace.files.realpath(edited)) ?? '');
    }
    await this.#openRun(this.#seat, { ...emptyJournal(), guesses }, prompt ?? attempt.prompts[0]);
    for (const [path, text] of edits) this.run.edit(path, text);
  }
}

function summarise({ variant, driver, stopped, calls, meter }: Attempt): RunSummary {
  return {
    variant,
    driver,
    stopped,
    calls: calls.map(({ name }) => name),
    requests: meter.requests.length,
    inputTokens: meter.input,
    outputTokens: meter.output,
    resultTokens: meter.context.results,
  };
}
