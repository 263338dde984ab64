// Version 1 of a saved workspace, and its migration to version 2. In version 1, each checkpoint
// held a full copy of the agent's state, and a run's configuration was not stored by itself.
import type { StoredEvent } from '../events/schema.ts';
import { applyAmendments } from './amendments.ts';
import type {
  StoredConfig,
  StoredDelta,
  StoredFile,
  StoredJournal,
  StoredPermissions,
  StoredRunId,
  StoredSession,
  StoredStateChanges,
} from './version-2.ts';

export interface SessionV1 {
  /** The run that was on screen. */
  seat: StoredRunId;
  runs: (StoredRunId & { journal: JournalV1 })[];
}

export interface AmendmentV1 {
  seat: StoredRunId;
  runs: (StoredRunId & { delta: JournalV1 & Pick<StoredDelta, 'keep'> })[];
}

interface JournalV1 {
  events: StoredEvent[];
  checkpoints: CheckpointV1[];
  guesses: Record<string, string>;
}

interface CheckpointV1 {
  events: number;
  changes: Map<string, StoredFile | null>;
  state: StateV1;
  now: number;
  edited?: string;
}

interface StateV1 {
  cwd: string;
  permissions: StoredPermissions;
  /** Each value is the kind of read, a colon, and then the fingerprint. */
  seen: Map<string, string>;
  fetched: Map<string, number>;
  loaded: Set<string>;
  nested: Map<string, StateV1>;
}

export function migrateVersion1(session: SessionV1, amendments: AmendmentV1[]): StoredSession {
  return {
    current: (amendments.at(-1) ?? session).seat,
    runs: applyAmendments(session.runs, amendments).map((run) => ({
      ...run,
      journal: migrateJournal(run.journal),
    })),
  };
}

function migrateJournal(journal: JournalV1): StoredJournal {
  const { events, checkpoints, guesses } = journal;
  return {
    config: recoverConfig(journal),
    events,
    guesses,
    checkpoints: checkpoints.map(({ events, changes, state, now, edited }, index) => ({
      eventCount: events,
      files: [...changes],
      state: changesBetween(checkpoints[index - 1]?.state, state),
      permissions: state.permissions,
      now,
      edited,
    })),
  };
}

/** Before its first checkpoint, a run recorded its setup and then its prompt, if it had one. */
function recoverConfig({ events, checkpoints: [first] }: JournalV1): StoredConfig {
  const [setup, prompt] = events.slice(0, first?.events);
  if (!first || setup?.type !== 'setup')
    throw new Error('The start of one of its runs is missing.');
  return {
    prompt: prompt?.type === 'prompt' ? prompt.text : '',
    system: setup.system,
    tools: Object.keys(setup.categories),
    permissions: first.state.permissions,
  };
}

function changesBetween(before: StateV1 | undefined, after: StateV1): StoredStateChanges {
  const ended = [...(before?.nested.keys() ?? [])].filter((callId) => !after.nested.has(callId));
  const nested: StoredStateChanges['nested'] = ended.map((callId) => [callId, null]);
  for (const [callId, state] of after.nested) {
    nested.push([callId, changesBetween(before?.nested.get(callId), state)]);
  }
  return {
    cwd: after.cwd,
    reads: [...after.seen]
      .filter(([path, seen]) => before?.seen.get(path) !== seen)
      .map(migrateRead),
    fetches: [...after.fetched].filter(([url, time]) => before?.fetched.get(url) !== time),
    loadedTools: [...after.loaded].filter((name) => !before?.loaded.has(name)),
    nested,
  };
}

function migrateRead([path, seen]: [string, string]): StoredStateChanges['reads'][number] {
  const [kind, ...fingerprint] = seen.split(':');
  return [path, kind === 'part' || kind === 'shell' ? kind : 'whole', fingerprint.join(':')];
}
