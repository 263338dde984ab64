// A journal is everything needed to bring a run back: how it was configured, its events, and a
// checkpoint for each time that it waited for the learner. A checkpoint holds only what changed
// since the one before, so a journal grows in proportion to the work done.
import type { RunEvent } from '../agent/events.ts';
import { initialState, type AgentState } from '../agent/state.ts';
import type { SessionPermissions } from '../permissions/decision.ts';
import {
  changesBetween,
  sameEntry,
  snapshotFrom,
  type Changes,
  type Snapshot,
} from '../workspace/snapshot.ts';
import { applyStateChanges, noStateChanges, type StateChanges } from './state-changes.ts';

export interface Journal {
  config: RunConfig;
  events: RunEvent[];
  checkpoints: Checkpoint[];
  /** The option that the learner chose for each prediction, by the prediction's id. */
  guesses: Record<string, string>;
}

/** What a run was started with, of the things that a learner can change. */
export interface RunConfig {
  prompt: string;
  system: string;
  /** The names of the tools that are switched on. */
  tools: string[];
  permissions: SessionPermissions;
  /** The folder that the learner's own project came in, which its download has too. */
  topFolder?: string;
}

/** A moment to which Back can return. */
export interface Checkpoint {
  /** How many of the journal's events had happened. */
  eventCount: number;
  /** The first checkpoint's changes are all of the run's starting files. */
  fileChanges: Changes;
  stateChanges: StateChanges;
  permissions: SessionPermissions;
  /** The time by the run's clock. */
  now: number;
  /** The path of a file, if all that happened was that the learner edited it. */
  edited?: string;
}

/** Turns one journal into a later one: keep so many items of each list, and then add these. */
export interface JournalDelta extends Omit<Journal, 'config'> {
  keep: { events: number; checkpoints: number };
  /** Set only if the run has started over. */
  config?: RunConfig;
}

/** The journal to which a run's first delta is applied. That delta replaces its configuration. */
export function emptyJournal(): Journal {
  const config = { prompt: '', system: '', tools: [], permissions: {} };
  return { config, events: [], checkpoints: [], guesses: {} };
}

/** Events and checkpoints never change, so the copy shares them. */
export function copyJournal({ config, events, checkpoints, guesses }: Journal): Journal {
  return { config, events: [...events], checkpoints: [...checkpoints], guesses: { ...guesses } };
}

export function startingFilesOf({ checkpoints }: Journal): Snapshot {
  return snapshotFrom(checkpoints.slice(0, 1).map(({ fileChanges }) => fileChanges));
}

/** The files as they were at the last checkpoint. */
export function filesOf({ checkpoints }: Journal): Snapshot {
  return snapshotFrom(checkpoints.map(({ fileChanges }) => fileChanges));
}

/** The agent's state at the last checkpoint, or at the start if there is none yet. */
export function stateOf({ config, checkpoints }: Journal, root: string): AgentState {
  const { permissions } = checkpoints.at(-1) ?? config;
  const state = initialState(root, { ...permissions });
  for (const { stateChanges } of checkpoints) applyStateChanges(state, stateChanges);
  return state;
}

/** The journal as it was one checkpoint ago, or undefined if it is at its first. */
export function oneStepBack(journal: Journal): Journal | undefined {
  const checkpoints = journal.checkpoints.slice(0, -1);
  const target = checkpoints.at(-1);
  return target && { ...journal, checkpoints, events: journal.events.slice(0, target.eventCount) };
}

/** The journal with one more checkpoint that has these files and permissions, if they are new. */
export function withWorkspace(
  journal: Journal,
  files: Snapshot,
  permissions: SessionPermissions,
): Journal {
  const last = journal.checkpoints.at(-1);
  const fileChanges = changesBetween(filesOf(journal), files);
  const samePermissions = JSON.stringify(last?.permissions) === JSON.stringify(permissions);
  if (!last || (fileChanges.size === 0 && samePermissions)) return journal;
  const checkpoint: Checkpoint = {
    eventCount: last.eventCount,
    fileChanges,
    stateChanges: noStateChanges(last.stateChanges.cwd),
    permissions: { ...permissions },
    now: last.now,
  };
  return { ...journal, checkpoints: [...journal.checkpoints, checkpoint] };
}

/** Whether the files were exactly these at any of a journal's checkpoints. */
export function everHadFiles({ checkpoints }: Journal, files: Snapshot): boolean {
  const differing = new Set(files.keys());
  return checkpoints.some(({ fileChanges }) => {
    for (const [path, entry] of fileChanges) {
      if (sameEntry(entry ?? undefined, files.get(path))) differing.delete(path);
      else differing.add(path);
    }
    return differing.size === 0;
  });
}

export function deltaBetween(before: Journal, after: Journal): JournalDelta {
  const keep = {
    events: sharedLength(before.events, after.events),
    checkpoints: sharedLength(before.checkpoints, after.checkpoints),
  };
  return {
    keep,
    ...(after.config !== before.config && { config: after.config }),
    events: after.events.slice(keep.events),
    checkpoints: after.checkpoints.slice(keep.checkpoints),
    guesses: after.guesses,
  };
}

/** Changes the journal in place, so that a step costs the same however long the run is. */
export function applyDelta(journal: Journal, delta: JournalDelta): Journal {
  journal.config = delta.config ?? journal.config;
  journal.events.length = delta.keep.events;
  journal.checkpoints.length = delta.keep.checkpoints;
  for (const event of delta.events) journal.events.push(event);
  for (const checkpoint of delta.checkpoints) journal.checkpoints.push(checkpoint);
  journal.guesses = delta.guesses;
  return journal;
}

/** A list only changes at its end, so two versions agree up to the last item that they share. */
function sharedLength<Item>(before: readonly Item[], after: readonly Item[]): number {
  let length = Math.min(before.length, after.length);
  while (length > 0 && before[length - 1] !== after[length - 1]) length--;
  return length;
}
