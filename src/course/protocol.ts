// The data that crosses between the page and the worker that hosts its runs.
import type { PermissionAnswer } from '../harness/events.ts';
import type { Turn } from '../models/turn.ts';
import type { Waiting } from './desk.ts';
import type { Driver } from './exercise.ts';
import type { GoalStatus, PredictionStatus } from './goals.ts';
import type { Journal, JournalDelta } from './journal.ts';

/** Everything that a learner can do to an exercise. */
export type Action =
  | { type: 'step' }
  | { type: 'answer'; answer: PermissionAnswer }
  | { type: 'turn'; turn: Turn }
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
export interface Seat {
  variant: string;
  driver: Driver;
}

export const keyOf = ({ variant, driver }: Seat) => `${variant}/${driver}`;

export interface RunSummary extends Seat {
  stopped: boolean;
  calls: string[];
  requests: number;
  inputTokens: number;
  outputTokens: number;
  resultTokens: number;
}

/** The state of an exercise after an action. */
export interface Update {
  seat: Seat;
  root: string;
  delta: JournalDelta;
  waiting: Waiting;
  goals: GoalStatus[];
  predictions: PredictionStatus[];
  runs: RunSummary[];
}

/** What the page keeps, from which a new worker can carry on. */
export interface SavedSession {
  seat: Seat;
  runs: (Seat & { journal: Journal })[];
}
