import { driversOf, scenarioOf, variantsOf, type Exercise } from '../course/exercise/exercise.ts';
import { perform } from '../course/exercise/moves.ts';
import { Attempt } from '../course/grading/attempt.ts';
import { gradeGoal, predictionsOf } from '../course/grading/goals.ts';
import { compareRoutes, summarise } from '../course/grading/summary.ts';
import { loadSettings } from '../permissions/load-settings.ts';
import { resolvePath } from '../workspace/paths.ts';
import { snapshotFrom, textAt } from '../workspace/snapshot.ts';
import { applyDelta, copyJournal, deltaBetween, emptyJournal, type Journal } from './journal.ts';
import { planRun, type Choices, type Platform } from './plan.ts';
import { runKey, type Action, type RunId, type SavedSession, type Update } from './protocol.ts';
import { Run } from './run.ts';

interface OpenRun {
  seat: RunId;
  run: Run;
  attempt: Attempt;
}

/** What a journal's run was started with, so that it can be resumed or started again. */
function choicesIn({ events, checkpoints }: Journal): Choices {
  const [setup, prompt] = events;
  const [first] = checkpoints;
  if (setup?.type !== 'setup' || !first) return {};
  return {
    system: setup.system,
    tools: Object.keys(setup.categories),
    prompt: prompt?.type === 'prompt' && first.events > 1 ? prompt.text : '',
    files: snapshotFrom([first.changes]),
    permissions: first.state.permissions,
  };
}

/** One learner at one exercise: their runs, and how the goals stand. */
export class Session {
  readonly #exercise: Exercise;
  readonly #platform: Platform;
  readonly #runs = new Map<string, OpenRun>();
  /** Each journal as the page last heard of it. */
  readonly #reported = new Map<string, Journal>();
  #solved?: Promise<Attempt[]>;
  #seat: RunId;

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
      session.#reported.set(runKey(seat), copyJournal(journal));
      await session.#openRun(seat, copyJournal(journal));
    }
    session.#seat = saved?.seat ?? session.#seat;
    await session.#switchTo(session.#seat);
    return session;
  }

  get run(): Run {
    return this.#current.run;
  }

  get attempts(): Attempt[] {
    return [...this.#runs.values()].map(({ attempt }) => attempt);
  }

  async act(action: Action): Promise<void> {
    const { run } = this;
    switch (action.type) {
      case 'step':
        return run.provide('step', undefined);
      case 'answer':
        return run.provide('approval', action.answer);
      case 'replies':
        return run.provide('replies', action.replies);
      case 'turn':
        return run.provide('turn', action.turn);
      case 'prompt':
        return run.sendMessage(action.text);
      case 'retry':
        return run.retry();
      case 'interrupt':
        return run.interrupt();
      case 'mode':
        return run.changePermissions({ mode: action.mode });
      case 'accept-hooks':
        return run.changePermissions({ hooksHeld: false });
      case 'terminal':
        return run.runInTerminal(action.line);
      case 'edit':
        return run.editFile(resolvePath(run.plan.root, action.path), action.text);
      case 'guess':
        return this.#guess(action.id, action.option);
      case 'back':
        return this.#back();
      case 'reset':
        return this.#reset();
      case 'rerun':
        return this.#rerun(action.prompt);
      case 'restart':
        return this.#restart(action);
      case 'load':
        return this.#startOver({
          files: action.files,
          permissions: { hooksHeld: action.holdHooks },
        });
      case 'switch':
        return this.#switchTo({ ...this.#seat, ...action });
    }
  }

  /** How things stand, with what has happened to the current run since the last update. */
  async update(): Promise<Update> {
    const { seat, run, attempt } = this.#current;
    const attempts = [attempt, ...this.attempts.filter((other) => other !== attempt)];
    const goals = await Promise.all(this.#exercise.goals.map((goal) => gradeGoal(goal, attempts)));
    const reported = this.#reported.get(runKey(seat)) ?? emptyJournal();
    const delta = deltaBetween(reported, run.journal);
    this.#reported.set(runKey(seat), applyDelta(reported, delta));
    return {
      runId: seat,
      delta,
      goals,
      root: run.plan.root,
      mode: run.mode,
      waiting: run.waiting,
      predictions: predictionsOf(attempt),
      runs: this.#exercise.compare ? this.attempts.map(summarise) : [],
      heldHooks: run.permissions.hooksHeld
        ? loadSettings(run.workspace).hooks.map(({ command }) => command)
        : [],
      route: await this.#routeOf(attempt),
    };
  }

  close(): void {
    for (const { run } of this.#runs.values()) run.close();
  }

  get #current(): OpenRun {
    const current = this.#runs.get(runKey(this.#seat));
    if (!current) throw new Error('The session is not open.');
    return current;
  }

  /** The seat nearest to the one wanted: not every variant has every driver. */
  #seatFor(wanted: Partial<RunId>): RunId {
    const variant = wanted.variant ?? variantsOf(this.#exercise)[0] ?? '';
    if (!variantsOf(this.#exercise).includes(variant))
      throw new Error(`There is no variant "${variant}".`);
    const drivers = driversOf(scenarioOf(this.#exercise, variant));
    return {
      variant,
      driver: drivers.find((driver) => driver === wanted.driver) ?? drivers[0] ?? 'you',
    };
  }

  async #switchTo(wanted: Partial<RunId>): Promise<void> {
    const seat = this.#seatFor(wanted);
    const left = this.#runs.get(runKey(this.#seat))?.run;
    // Where nothing is graded, the files are the learner's work, and they follow the learner.
    const carries =
      this.#exercise.goals.length === 0 &&
      seat.variant === this.#seat.variant &&
      seat.driver !== this.#seat.driver;
    if (left && carries) {
      const { tools } = choicesIn(left.journal);
      await this.#openRun(seat, emptyJournal(), {
        tools,
        files: left.workspace.files.snapshot(),
        permissions: left.permissions,
      });
    } else if (!this.#runs.has(runKey(seat))) await this.#openRun(seat, emptyJournal());
    this.#seat = seat;
  }

  async #openRun(seat: RunId, journal: Journal, choices = choicesIn(journal)): Promise<void> {
    const scenario = scenarioOf(this.#exercise, seat.variant);
    const plan = await planRun(scenario, seat.driver, this.#platform, choices);
    this.#runs.get(runKey(seat))?.run.close();
    const opening =
      seat.driver === 'you' && journal.checkpoints.length === 0 ? scenario.opening : undefined;
    const run = await Run.open(plan, journal);
    this.#seat = seat;
    const predictions = seat.driver === 'scripted' ? (scenario.predictions ?? []) : [];
    this.#runs.set(runKey(seat), {
      seat,
      run,
      attempt: new Attempt(run, seat.variant, seat.driver, predictions),
    });
    for (const action of opening ?? []) await this.act(action);
  }

  #startOver(choices: Choices, guesses = {}): Promise<void> {
    return this.#openRun(this.#seat, { ...emptyJournal(), guesses }, choices);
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

  /** Files that the learner brought stay the starting point. Otherwise the exercise's own are. */
  #reset(): Promise<void> {
    const { files, permissions } = choicesIn(this.run.journal);
    return this.#startOver(this.#exercise.saved ? { files, permissions } : {});
  }

  async #rerun(prompt?: string): Promise<void> {
    const { journal, workspace, permissions } = this.run;
    const choices = choicesIn(journal);
    const edits = new Map<string, string>();
    for (const { edited, changes } of journal.checkpoints) {
      if (edited) edits.set(edited, textAt(changes, workspace.files.realpath(edited)) ?? '');
    }
    const kept = this.#exercise.modeSwitch && {
      permissions: { ...choices.permissions, mode: permissions.mode },
    };
    await this.#startOver(
      { ...choices, ...kept, prompt: prompt ?? choices.prompt },
      journal.guesses,
    );
    for (const [path, text] of edits) await this.run.editFile(path, text);
  }

  #restart({ system, tools }: Choices): Promise<void> {
    const { journal, workspace, permissions } = this.run;
    const before = choicesIn(journal);
    return this.#startOver({
      prompt: before.prompt,
      system: system ?? before.system,
      tools: tools ?? before.tools,
      files: this.#exercise.goals.length > 0 ? before.files : workspace.files.snapshot(),
      permissions,
    });
  }

  async #routeOf({ driver, variant, reply, calls }: Attempt): Promise<string | undefined> {
    const { goals, solution } = this.#exercise;
    if (driver !== 'live' || reply === undefined || goals.length === 0) return undefined;
    this.#solved ??= Session.open(this.#exercise, this.#platform).then(async (session) => {
      await perform(session, solution.moves);
      session.close();
      return session.attempts;
    });
    const model = (await this.#solved).findLast(
      (other) => other.variant === variant && other.calls.length > 0,
    );
    const names = (list: Attempt['calls'] = []) => list.map(({ name }) => name);
    return compareRoutes(names(calls), names(model?.calls));
  }
}
