// The messages between the page and the worker that hosts its runs. The page sends an Action, and
// gets back an update. Everything here is plain data, because it has to cross a thread boundary.
import type { PermissionAnswer } from '../agent/events.ts';
import type { PlannedResponse } from '../models/planned-response.ts';
import type { Mode } from '../permissions/decision.ts';
import type { Snapshot } from '../workspace/snapshot.ts';
import type { Waiting } from './input-queue.ts';
import type { Journal, JournalDelta } from './journal.ts';

/** Who plays the model: a script, the learner, or a real model. */
export const DRIVERS = ['scripted', 'you', 'live'] as const;
export type Driver = (typeof DRIVERS)[number];

/** Everything that a learner can do in a sandbox. */
export type Action =
  | { type: 'step' }
  | { type: 'answer'; answer: PermissionAnswer }
  | { type: 'replies'; replies: string[] }
  /** Gives the model's next response, when the learner is playing the model. */
  | { type: 'turn'; turn: PlannedResponse }
  /** Sends the model a message. */
  | { type: 'prompt'; text: string }
  | { type: 'retry' }
  | { type: 'interrupt' }
  | { type: 'mode'; mode: Mode }
  | { type: 'accept-hooks' }
  | { type: 'terminal'; line: string }
  /** Saves a file. The path is absolute, or relative to the project's root. */
  | { type: 'edit'; path: string; text: string }
  /** Chooses an option for a prediction. */
  | { type: 'guess'; id: string; option: string }
  | { type: 'back' }
  | { type: 'switch'; variant?: string; driver?: Driver }
  | StartOver;

/** The actions that replace the current run with a new one. They differ in what they carry over. */
export type StartOver =
  /** Goes back to the beginning. */
  | { type: 'reset' }
  /** Keeps the learner's edits and predictions, and perhaps changes the first message. */
  | { type: 'rerun'; prompt?: string }
  /** Begins a new conversation, perhaps with another system prompt or other tools. */
  | { type: 'restart'; system?: string; tools?: string[] }
  /** Begins with these files, or without them, with the scenario's own. */
  | { type: 'load'; files?: Snapshot; holdHooks?: boolean; topFolder?: string };

/** Names one of a session's runs. There is one for each variant and driver that has been opened. */
export interface RunId {
  variant: string;
  driver: Driver;
}

export const runKey = ({ variant, driver }: RunId) => `${variant}/${driver}`;

/** The state of the current run after an action. */
export interface RunUpdate {
  runId: RunId;
  root: string;
  /** What has changed in the run's journal since the last update. */
  delta: JournalDelta;
  waiting: Waiting;
  mode: Mode;
  /** The commands of any hooks that will not run until the learner accepts them. */
  heldHooks: string[];
}

/** All that is needed to bring one run back. */
export interface RunRecord extends RunId {
  journal: Journal;
}
