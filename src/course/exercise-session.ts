// A session at an exercise. It adds the course to the runtime's Session: after each action, it
// grades the goals and reports on the predictions.
import { copyJournal } from '../runtime/journal.ts';
import { withTexts } from '../runtime/plan.ts';
import type { Platform } from '../runtime/platform.ts';
import type { Action, RunId, RunRecord, RunUpdate } from '../runtime/protocol.ts';
import type { Run } from '../runtime/run.ts';
import { Session, type OpenRun } from '../runtime/session.ts';
import type { Snapshot } from '../workspace/snapshot.ts';
import { scenarioOf, variantsOf, type Exercise } from './exercise/exercise.ts';
import { perform } from './exercise/moves.ts';
import { Attempt } from './grading/attempt.ts';
import { gradeGoal, type GoalStatus } from './grading/goals.ts';
import { acceptsGuess, predictionsOf, type PredictionStatus } from './grading/predictions.ts';
import { compareRoutes } from './grading/route.ts';
import { summarise, type RunSummary } from './grading/summary.ts';

/** The state of an exercise after an action. This is what the worker sends to the page. */
export interface Update extends RunUpdate {
  goals: GoalStatus[];
  predictions: PredictionStatus[];
  /** All of the learner's runs, if the exercise shows them side by side. */
  runs: RunSummary[];
  /** Once a live model has answered, how its calls differed from the solution's. */
  route?: string;
}

const recordOf = ({ id, run }: OpenRun): RunRecord => ({
  ...id,
  journal: copyJournal(run.journal),
});

export class ExerciseSession {
  readonly #exercise: Exercise;
  readonly #platform: Platform;
  readonly #session: Session;
  #solution?: Promise<Attempt[]>;

  private constructor(exercise: Exercise, platform: Platform, session: Session) {
    this.#exercise = exercise;
    this.#platform = platform;
    this.#session = session;
  }

  static async open(exercise: Exercise, platform: Platform): Promise<ExerciseSession> {
    const scenarios = new Map(
      variantsOf(exercise).map((variant) => [variant, scenarioOf(exercise, variant)]),
    );
    const policy = {
      keepsFiles: exercise.goals.length === 0,
      keepsStartingFiles: exercise.saved ?? false,
      keepsMode: exercise.modeSwitch ?? false,
    };
    const session = await Session.open({ scenarios, policy, platform });
    return new ExerciseSession(exercise, platform, session);
  }

  get run(): Run {
    return this.#session.current.run;
  }

  /** All of the learner's runs, in the order in which they were first opened. */
  get attempts(): Attempt[] {
    return this.#session.runs.map((run) => this.#attemptOf(run));
  }

  /** A copy of every run, which later actions leave as it is. */
  get records(): RunRecord[] {
    return this.#session.runs.map(recordOf);
  }

  get currentRecord(): RunRecord {
    return recordOf(this.#session.current);
  }

  restore(run: RunRecord): Promise<void> {
    return this.#session.restore(run);
  }

  returnTo(id?: RunId): void {
    this.#session.returnTo(id);
  }

  /** Starts over from these files. What the variant adds for its own task is written over them. */
  continueFrom(files: Snapshot): Promise<void> {
    const { id, run } = this.#session.current;
    const added = Object.entries(scenarioOf(this.#exercise, id.variant).files ?? {}).filter(
      ([path, text]) => text !== this.#exercise.files?.[path],
    );
    return this.act({
      type: 'load',
      files: withTexts(files, run.plan.root, Object.fromEntries(added)),
    });
  }

  async act(action: Action): Promise<void> {
    if (action.type === 'guess') {
      const attempt = this.#attemptOf(this.#session.current);
      if (!acceptsGuess(attempt, action.id, action.option)) return;
    }
    await this.#session.act(action);
  }

  /** Unless `grades`, every goal is left open. */
  async update({ grades = true } = {}): Promise<Update> {
    const { current, runs } = this.#session;
    const attempt = this.#attemptOf(current);
    const others = runs.filter((run) => run !== current).map((run) => this.#attemptOf(run));
    const goals = await Promise.all(
      this.#exercise.goals.map((goal) =>
        grades ? gradeGoal(goal, attempt, others) : { label: goal.label, variant: goal.variant },
      ),
    );
    const predictions = predictionsOf(attempt);
    const summaries = this.#exercise.compare ? this.attempts.map(summarise) : [];
    const route = await this.#routeOf(attempt);
    // This comes last because the session then counts its changes as sent, even if a goal throws.
    return { ...this.#session.update(), goals, predictions, runs: summaries, route };
  }

  close(): void {
    this.#session.close();
  }

  #attemptOf({ id, run }: OpenRun): Attempt {
    // A prediction is about what the script will do, so no other driver has any.
    const { predictions = [] } = scenarioOf(this.#exercise, id.variant);
    return new Attempt(run, id, id.driver === 'scripted' ? predictions : []);
  }

  async #routeOf({ driver, variant, reply, calls }: Attempt): Promise<string | undefined> {
    const graded = this.#exercise.goals.length > 0;
    if (driver !== 'live' || reply === undefined || !graded) return undefined;
    const solved = await (this.#solution ??= this.#playSolution());
    const expected = solved.findLast(
      (other) => other.variant === variant && other.calls.length > 0,
    );
    const names = (list: Attempt['calls'] = []) => list.map(({ name }) => name);
    return compareRoutes(names(calls), names(expected?.calls));
  }

  async #playSolution(): Promise<Attempt[]> {
    const session = await ExerciseSession.open(this.#exercise, this.#platform);
    await perform(session, this.#exercise.solution.moves);
    session.close();
    return session.attempts;
  }
}
