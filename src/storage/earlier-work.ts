// Nothing that a learner made is thrown away. When something takes its place, it is kept as
// "earlier work", from which it can be restored. Sandboxes and pages share these terms for that.

/** What took the work's place. These codes are stored, so they may be added to but not renamed. */
export type Replacement =
  | 'back'
  | 'reset'
  | 'rerun'
  | 'restart'
  | 'load'
  | 'switch'
  | 'remove'
  | 'fix'
  | 'settings'
  | 'list'
  | 'reference'
  | 'restore'
  | 'link'
  | 'other-tab'
  /** The work came from a backup or an older release, and its place was already taken. */
  | 'import';

export interface EarlierWork {
  id: string;
  replacedBy: Replacement;
  /** When it was replaced, in milliseconds since the epoch. */
  at: number;
  /** A few words by which the learner can tell it from the rest. */
  summary: string;
}

/** How safe the work on screen is, and what can be brought back. */
export interface SaveState<Earlier = EarlierWork> {
  /** Whether all that is on screen is in storage. It is false until there is something to store. */
  saved: boolean;
  /** Why some work could not be saved. */
  problem?: string;
  /** Anything else that the learner should know, such as that another tab made a change too. */
  notice?: string;
  /** What Undo would take back, if it is on offer. */
  undo?: Replacement;
  /** The newest comes first. */
  earlier: Earlier[];
}

export const NOTHING_SAVED: SaveState<never> = { saved: false, earlier: [] };

export const CONFLICT_NOTICE =
  'Another tab changed this at the same time. Its version is kept under Earlier work.';
