import type { RunEvent } from '../agent/events.ts';
import type { AgentState } from '../agent/state.ts';
import { snapshotFrom, type Changes, type Snapshot } from '../workspace/snapshot.ts';

/** A moment at which a run waited for the learner, and to which Back can return. */
export interface Checkpoint {
  /** How many events there were. */
  events: number;
  /** What happened to the files since the checkpoint before. The first holds them all. */
  changes: Changes;
  state: AgentState;
  now: number;
  /** Set if the learner's edit of this file is all that happened. */
  edited?: string;
}

/** Everything needed to bring a run back. The page keeps a copy, so it can always kill the worker. */
export interface Journal {
  events: RunEvent[];
  checkpoints: Checkpoint[];
  /** The learner's predictions, by id. */
  guesses: Record<string, string>;
}

/** How to turn one journal into a later one: keep so many items of each list, and add these. */
export interface JournalDelta extends Journal {
  keep: { events: number; checkpoints: number };
}

export const emptyJournal = (): Journal => ({ events: [], checkpoints: [], guesses: {} });

export function copyJournal({ events, checkpoints, guesses }: Journal): Journal {
  return { events: [...events], checkpoints: [...checkpoints], guesses: { ...guesses } };
}

/** The files as they are at the journal's end. */
export const filesOf = ({ checkpoints }: Journal): Snapshot =>
  snapshotFrom(checkpoints.map(({ changes }) => changes));

/** Lists only grow or are cut short, so they agree up to the last item that they share. */
function sharedLength<T>(before: readonly T[], after: readonly T[]): number {
  let length = Math.min(before.length, after.length);
  while (length > 0 && before[length - 1] !== after[length - 1]) length--;
  return length;
}

export function deltaBetween(before: Journal, after: Journal): JournalDelta {
  const keep = {
    events: sharedLength(before.events, after.events),
    checkpoints: sharedLength(before.checkpoints, after.checkpoints),
  };
  return {
    keep,
    events: after.events.slice(keep.events),
    checkpoints: after.checkpoints.slice(keep.checkpoints),
    guesses: after.guesses,
  };
}

/** In place, so that a step costs the same however long the run is. */
export function applyDelta(
  journal: Journal,
  { keep, events, checkpoints, guesses }: JournalDelta,
): Journal {
  journal.events.length = keep.events;
  journal.checkpoints.length = keep.checkpoints;
  for (const event of events) journal.events.push(event);
  for (const checkpoint of checkpoints) journal.checkpoints.push(checkpoint);
  journal.guesses = guesses;
  return journal;
}
