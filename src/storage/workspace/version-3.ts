// Version 3 of a saved workspace, which is what this release writes. Learners' browsers hold data
// of this shape, so it may only gain optional fields. Anything more needs a version 4.
//
// It works as git does. A step is like a commit: it never changes, and its id is a hash of its
// content and its parent's id. A branch points to the last step of one run. So Back and Reset only
// move a branch, and the steps that they leave behind stay for as long as any branch needs them.
import type { Replacement } from '../earlier-work.ts';
import type { StoredEvent } from '../events/schema.ts';
import type { StoredCheckpoint, StoredConfig, StoredRunId } from './version-2.ts';

/** The one record of an exercise that changes. Each step has a key of its own. */
export interface Branches {
  /** One for each variant and driver that has been used. The one that was used last comes last. */
  current: Branch[];
  /** The newest comes first. */
  earlier: EarlierBranch[];
}

export interface Branch extends StoredRunId {
  /** The ids of the run's first and last steps. */
  root: string;
  tip: string;
  guesses: Record<string, string>;
  summary: string;
}

export interface EarlierBranch extends Branch {
  replacedBy: Replacement;
  at: number;
}

/** A key holds its step's parent, so the shape of the tree can be read without loading any step. */
export type StepKey = [name: string, root: string, id: string, parent: string];

/** A run's first step is only its starting files, so that runs which start alike can share it. */
export type RootStep = Pick<StoredCheckpoint, 'files'>;

/** Each later step is one checkpoint, with the events that led to it. */
export interface CheckpointStep {
  /** Only the first checkpoint has this. */
  config?: StoredConfig;
  events: StoredEvent[];
  checkpoint: StoredCheckpoint;
}
