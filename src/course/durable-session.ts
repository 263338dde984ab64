// An exercise's session that never loses work. It saves after every action. It compares the run
// before and after the action, and if work was replaced, it keeps that work and offers to undo. So
// an action needs no code of its own for saving or undoing, only an entry in the table below.
import { loadSettings } from '../permissions/settings/load-settings.ts';
import { everHadFiles, filesOf } from '../runtime/journal.ts';
import type { Platform } from '../runtime/platform.ts';
import { runKey, type Action, type RunId, type RunRecord } from '../runtime/protocol.ts';
import type { Run } from '../runtime/run.ts';
import {
  CONFLICT_NOTICE,
  type EarlierWork,
  type Replacement,
  type SaveState,
} from '../storage/earlier-work.ts';
import { describeFailure } from '../storage/failure.ts';
import type { ExerciseLink } from '../storage/link/schema.ts';
import { History, lastRunOf, type UnsavedWork } from '../storage/workspace/history.ts';
import { branchOf, contains, stepIdsOf } from '../storage/workspace/steps.ts';
import { messageOf } from '../text/error-message.ts';
import { ExerciseSession, type Update } from './exercise-session.ts';
import type { Exercise } from './exercise/exercise.ts';
import { actionsFor, attemptIn, type LinkedAttempt } from './linked-attempt.ts';

export type DurableAction =
  | Action
  | { type: 'undo' }
  /** Brings back, or deletes for good, the earlier work with this id. */
  | { type: 'restore' | 'delete'; id: string }
  /** Starts from the files that the learner left in the exercise that this one continues. */
  | { type: 'continue' }
  /** Takes a run from a link's copy of the exercise, in place of the learner's own. */
  | { type: 'adopt'; run: RunRecord }
  /** Takes in what other tabs have stored, and tries again to save what could not be saved. */
  | { type: 'sync' };

export interface DurableUpdate extends Update {
  save: SaveState<EarlierWork & RunId>;
  /** What would be lost with this worker, unless the page hands it on to the next. */
  unsaved?: UnsavedWork;
}

/** What a page knows that storage does not. */
export interface PageMemory {
  /** The run that this tab had on screen. Another tab may have used a different one since. */
  current?: RunId;
  unsaved?: UnsavedWork;
  /** Set in a link's copy of the exercise, which starts as the link has it. */
  link?: ExerciseLink;
}

/**
 * For each action, the reason to give if it replaces work. Most only add to a run. An edit may
 * rewrite the run's last step, but only to extend the typing that is in it.
 */
const REPLACES: Record<Action['type'], Replacement | undefined> = {
  back: 'back',
  reset: 'reset',
  rerun: 'rerun',
  restart: 'restart',
  load: 'load',
  switch: 'switch',
  step: undefined,
  answer: undefined,
  replies: undefined,
  turn: undefined,
  prompt: undefined,
  retry: undefined,
  interrupt: undefined,
  mode: undefined,
  'accept-hooks': undefined,
  terminal: undefined,
  edit: undefined,
  guess: undefined,
};

export class DurableSession {
  readonly #exercise: Exercise;
  readonly #session: ExerciseSession;
  readonly #history: History;
  readonly #link?: ExerciseLink;
  /** The runs that the latest actions replaced, with the newest last. Any other action clears it. */
  #undoStack: { run: RunRecord; onScreen: RunId; replacedBy: Replacement }[] = [];
  #problem?: string;
  #notice?: string;

  private constructor(
    exercise: Exercise,
    session: ExerciseSession,
    history: History,
    link?: ExerciseLink,
  ) {
    this.#exercise = exercise;
    this.#session = session;
    this.#history = history;
    this.#link = link;
  }

  static async open(
    id: string,
    exercise: Exercise,
    platform: Platform,
    { current, unsaved, link }: PageMemory = {},
  ): Promise<DurableSession> {
    const session = await ExerciseSession.open(exercise, platform);
    const durable = new DurableSession(exercise, session, new History(id, unsaved), link);
    // This is not saved, so a link that is only looked at leaves nothing in storage.
    if (link) {
      await session.act({ type: 'switch', variant: link.variant, driver: link.driver });
      await durable.#startFrom(link);
    }
    for (const run of unsaved?.runs ?? []) await session.restore(run);
    await durable.#catchUp();
    session.returnTo(current);
    await durable.#save();
    return durable;
  }

  async act(action: DurableAction): Promise<void> {
    if (action.type !== 'sync') this.#notice = undefined;
    await this.#perform(action);
    await this.#save();
  }

  async update(): Promise<DurableUpdate> {
    const save = {
      saved: !this.#problem && this.#history.isSaved(this.#session.currentRecord),
      problem: this.#problem,
      notice: this.#notice,
      undo: this.#undoStack.at(-1)?.replacedBy,
      earlier: this.#history.earlier,
    };
    const update = await this.#session.update({ grades: this.#mayGrade });
    return { ...update, save, unsaved: this.#history.unsaved };
  }

  get run(): Run {
    return this.#session.run;
  }

  /** What a link to the current run would hold. */
  get attempt(): LinkedAttempt {
    return attemptIn(this.run, this.#session.currentRecord, this.#exercise);
  }

  close(): void {
    this.#session.close();
  }

  /** Checking a goal may run a link's code or its hooks, so that waits for the reader's consent. */
  get #mayGrade(): boolean {
    const { permissions, workspace } = this.run;
    if (permissions.hooksHeld && loadSettings(workspace).hooks.length > 0) return false;
    return !this.#link || this.#history.isStoredOrQueued(this.#session.currentRecord);
  }

  async #perform(action: DurableAction): Promise<void> {
    const link = this.#link;
    if (action.type === 'reset' && link?.variant === this.#session.currentRecord.variant)
      return this.#track('reset', () => this.#startFrom(link));
    switch (action.type) {
      case 'sync':
        return this.#catchUp();
      case 'delete':
        return this.#history.deleteEarlier(action.id);
      case 'undo':
        return this.#undo();
      case 'restore': {
        const run = await this.#history.earlierRun(action.id);
        return this.#restore(run);
      }
      case 'adopt': {
        const { variant, driver } = action.run;
        await this.#perform({ type: 'switch', variant, driver });
        return this.#restore(action.run, 'link');
      }
      case 'continue':
        return this.#continue();
      default:
        // The run that the learner is about to see may have changed in another tab.
        if (action.type === 'switch') await this.#catchUp();
        return this.#track(REPLACES[action.type], () => this.#session.act(action));
    }
  }

  /** Does `work`, notes the run that results, and keeps the run that was in its place if need be. */
  async #track(replacedBy: Replacement | undefined, work: () => Promise<void>): Promise<void> {
    const before = this.#session.records;
    const onScreen = this.#session.currentRecord;
    await work().catch(async (error: unknown) => {
      await this.#rollBack(before, onScreen);
      throw error;
    });
    const run = this.#session.currentRecord;
    const previous = runLike(run, before);

    if (replacedBy && previous && !containsRun(run, previous)) {
      this.#undoStack.push({ run: previous, onScreen, replacedBy });
      // A run that was never touched can be had again by Reset, so it is not worth keeping.
      if (this.#history.isStoredOrQueued(previous))
        this.#history.queueEarlier(previous, replacedBy);
    } else if (replacedBy === 'switch' && previous && lostFiles(run, previous, before)) {
      this.#undoStack = [{ run: previous, onScreen, replacedBy }];
    } else if (!isSameRun(run, onScreen)) {
      this.#undoStack = [];
    }
    this.#history.queueCurrent(run);
  }

  /** An action can fail after it has replaced a run, and the next save would make that final. */
  async #rollBack(before: RunRecord[], onScreen: RunRecord): Promise<void> {
    const run = this.#session.currentRecord;
    const previous = runLike(run, before);
    if (!previous || containsRun(run, previous)) return;
    await this.#session.restore(previous);
    this.#session.returnTo({ variant: onScreen.variant, driver: onScreen.driver });
  }

  async #startFrom(link: ExerciseLink): Promise<void> {
    for (const action of actionsFor(link, this.#exercise))
      await this.#session.act(action).catch((error: unknown) => {
        // A link's file may have the name of one of the project's folders.
        if (action.type !== 'edit') throw error;
        this.#notice = `The link’s ${action.path} could not be written. ${messageOf(error)}`;
      });
  }

  #restore(run: RunRecord, replacedBy: Replacement = 'restore'): Promise<void> {
    return this.#track(replacedBy, async () => {
      await this.#session.restore(run);
      this.#session.returnTo({ variant: run.variant, driver: run.driver });
    });
  }

  async #undo(): Promise<void> {
    const remaining = this.#undoStack.slice(0, -1);
    const last = this.#undoStack.at(-1);
    if (!last) return;
    await this.#restore(last.run);
    // Restoring may have taken the learner to another run, so undoing it takes them back.
    if (last.replacedBy === 'restore' && runKey(last.onScreen) !== runKey(last.run)) {
      const wasOnScreen = runLike(last.onScreen, this.#session.records);
      if (wasOnScreen) await this.#restore(wasOnScreen);
    }
    this.#undoStack = remaining;
  }

  async #continue(): Promise<void> {
    const { continues } = this.#exercise;
    const build = continues && (await lastRunOf(continues));
    if (!build)
      throw new Error(
        'This browser has no build from the lesson before. Use the ready checkpoint.',
      );
    await this.#track('load', () => this.#session.continueFrom(filesOf(build.journal)));
    this.#notice = 'Your build from the last lesson was carried over.';
  }

  async #catchUp(): Promise<void> {
    const before = this.#session.currentRecord;
    try {
      await this.#history.catchUp((run) => this.#session.restore(run));
    } catch (error) {
      this.#notice = `Some stored work could not be opened, and is kept as it is. ${describeFailure(error)}`;
    }
    const after = this.#session.currentRecord;
    if (isSameRun(after, before)) return;
    // The run has changed under the learner's eyes, so what Undo would have done no longer applies.
    const { tip } = branchOf(before);
    const wasSetAside = this.#history.earlier.some(({ id }) => id.endsWith(tip));
    const samePlace = runKey(before) === runKey(after) && this.#history.isStoredOrQueued(before);
    this.#undoStack =
      wasSetAside && samePlace ? [{ run: before, onScreen: before, replacedBy: 'other-tab' }] : [];
  }

  async #save(): Promise<void> {
    try {
      const { conflict } = await this.#history.save();
      if (conflict) this.#notice = CONFLICT_NOTICE;
      this.#problem = undefined;
    } catch (error) {
      this.#problem = describeFailure(error);
    }
  }
}

/** Whether the first run holds all the work that `earlier` does. */
function containsRun({ journal }: RunRecord, earlier: RunRecord): boolean {
  return contains(new Set(stepIdsOf(journal)), journal.guesses, branchOf(earlier));
}

const isSameRun = (a: RunRecord, b: RunRecord) =>
  runKey(a) === runKey(b) && containsRun(a, b) && containsRun(b, a);

const runLike = (id: RunId, runs: RunRecord[]) => runs.find((run) => runKey(run) === runKey(id));

/**
 * Whether a switch of driver gave a run new files in place of some that no other driver has had.
 * That happens after a Reset under the other driver, or when two tabs used one driver each.
 */
function lostFiles(run: RunRecord, previous: RunRecord, all: RunRecord[]): boolean {
  if (isSameRun(run, previous)) return false;
  const files = filesOf(previous.journal);
  const others = all.filter((other) => other !== previous && other.variant === run.variant);
  return !others.some(({ journal }) => everHadFiles(journal, files));
}
