// Translates a journal between the runtime's types and the stored ones.
import type { SessionPermissions } from '../../permissions/decision.ts';
import type { Checkpoint, Journal, RunConfig } from '../../runtime/journal.ts';
import type { StateChanges } from '../../runtime/state-changes.ts';
import type { Entry } from '../../workspace/snapshot.ts';
import { restoreEvent } from '../events/convert.ts';
import type { SameShape } from '../same-shape.ts';
import type {
  StoredCheckpoint,
  StoredConfig,
  StoredFile,
  StoredJournal,
  StoredPermissions,
  StoredStateChanges,
} from './version-2.ts';

// These are stored in the shape that the engine uses. If one of them changes, its line fails to
// compile, and it then needs a translation below.
true satisfies SameShape<RunConfig, StoredConfig>;
true satisfies SameShape<SessionPermissions, StoredPermissions>;
true satisfies SameShape<Entry, StoredFile>;

export function restoreJournal({ config, events, checkpoints, guesses }: StoredJournal): Journal {
  return {
    config,
    guesses,
    events: events.map(restoreEvent),
    checkpoints: checkpoints.map(restoreCheckpoint),
  };
}

export function storeCheckpoint(checkpoint: Checkpoint): StoredCheckpoint {
  const { eventCount, fileChanges, stateChanges, permissions, now, edited } = checkpoint;
  return {
    eventCount,
    files: [...fileChanges],
    state: storeState(stateChanges),
    permissions,
    now,
    edited,
  };
}

function restoreCheckpoint(stored: StoredCheckpoint): Checkpoint {
  const { eventCount, files, state, permissions, now, edited } = stored;
  return {
    eventCount,
    fileChanges: new Map(files),
    stateChanges: restoreState(state),
    permissions,
    now,
    edited,
  };
}

function storeState(changes: StateChanges): StoredStateChanges {
  return {
    cwd: changes.cwd,
    reads: [...changes.filesRead].map(([path, { kind, fingerprint }]) => [path, kind, fingerprint]),
    fetches: [...changes.pagesFetched],
    loadedTools: [...changes.loadedTools],
    nested: [...changes.nested].map(([callId, nested]) => [callId, nested && storeState(nested)]),
  };
}

function restoreState(stored: StoredStateChanges): StateChanges {
  return {
    cwd: stored.cwd,
    filesRead: new Map(
      stored.reads.map(([path, kind, fingerprint]) => [path, { kind, fingerprint }]),
    ),
    pagesFetched: new Map(stored.fetches),
    loadedTools: new Set(stored.loadedTools),
    nested: new Map(
      stored.nested.map(([callId, nested]) => [callId, nested && restoreState(nested)]),
    ),
  };
}
