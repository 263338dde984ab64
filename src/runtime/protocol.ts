// The data that crosses between the page and the worker that hosts its runs.
import type { PermissionAnswer } from '../agent/events.ts';
import type { Category } from '../agent/tool.ts';
import type { Driver } from '../course/exercise/exercise.ts';
import type { GoalStatus, PredictionStatus } from '../course/grading/goals.ts';
import type { MeteredRequest } from '../models/cost/meter.ts';
import type { PlannedResponse } from '../models/planned-response.ts';
import type { Mode, Verdict } from '../permissions/decision.ts';
import type { Snapshot } from '../workspace/snapshot.ts';
import type { Waiting } from './input-queue.ts';
import type { Journal, JournalDelta } from './journal.ts';

/** Everything that a learner can do to an exercise. */
export type Action =
  | { type: 'step' }
  | { type: 'answer'; answer: PermissionAnswer }
  | { type: 'replies'; replies: string[] }
  | { type: 'turn'; turn: PlannedResponse }
  | { type: 'retry' }
  | { type: 'mode'; mode: Mode }
  | { type: 'terminal'; line: string }
  | { type: 'accept-hooks' }
  /** Starts over on these files, or without them, on the exercise's own. */
  | { type: 'load'; files?: Snapshot; holdHooks?: boolean }
  /** A new conversation. Where nothing is graded, the files stay as they are. */
  | { type: 'restart'; system?: string; tools?: string[] }
  | { type: 'prompt'; text: string }
  | { type: 'interrupt' }
  /** The path is absolute, or relative to the project. */
  | { type: 'edit'; path: string; text: string }
  | { type: 'guess'; id: string; option: string }
  | { type: 'back' }
  | { type: 'reset' }
  /** Starts over, keeping the learner's edits and predictions, and perhaps with a new prompt. */
  | { type: 'rerun'; prompt?: string }
  | { type: 'switch'; variant?: string; driver?: Driver };

/** Which of an exercise's runs: there is one for each variant and driver. */
export interface RunId {
  variant: string;
  driver: Driver;
}

export const runKey = ({ variant, driver }: RunId) => `${variant}/${driver}`;

export interface RunSummary extends RunId {
  stopped: boolean;
  calls: { name: string; category: Category; verdict?: Verdict }[];
  requests: MeteredRequest[];
  /** The size of the main agent's context at the end. */
  context: number;
  measured: boolean;
}

/** The state of an exercise after an action. */
export interface Update {
  runId: RunId;
  root: string;
  delta: JournalDelta;
  waiting: Waiting;
  goals: GoalStatus[];
  predictions: PredictionStatus[];
  runs: RunSummary[];
  mode: Mode;
  /** The commands of hooks that are waiting to be accepted. */
  heldHooks: string[];
  /** Once a live run has stopped: how its calls differed from the solution's. */
  route?: string;
}

/** What the page keeps, from which a new worker can carry on. */
export interface SavedSession {
  seat: RunId;
  runs: (RunId & { journal: Journal })[];
}
