// Version 2 of a saved workspace. Version 3 stores the same configurations and checkpoints, and
// learners' browsers hold data of these shapes, so they may only gain optional fields.
import type { StoredEvent, StoredMode } from '../events/schema.ts';

export interface StoredRunId {
  variant: string;
  driver: 'scripted' | 'you' | 'live';
}

export interface StoredSession {
  current: StoredRunId;
  runs: (StoredRunId & { journal: StoredJournal })[];
}

/** What one action changed in a session. */
export interface StoredAmendment {
  current: StoredRunId;
  runs: (StoredRunId & { delta: StoredDelta })[];
}

export interface StoredJournal {
  config: StoredConfig;
  events: StoredEvent[];
  checkpoints: StoredCheckpoint[];
  guesses: Record<string, string>;
}

export interface StoredDelta extends Omit<StoredJournal, 'config'> {
  keep: { events: number; checkpoints: number };
  config?: StoredConfig;
}

export interface StoredConfig {
  prompt: string;
  system: string;
  tools: string[];
  permissions: StoredPermissions;
  topFolder?: string;
}

export interface StoredPermissions {
  mode?: StoredMode;
  readable?: string[];
  hooksHeld?: boolean;
}

export type StoredFile = { mode: number; mtime: number } & (
  { kind: 'file'; bytes: Uint8Array } | { kind: 'directory' } | { kind: 'symlink'; target: string }
);

export interface StoredCheckpoint {
  eventCount: number;
  /** By absolute path. Null marks a file that was deleted. */
  files: [path: string, file: StoredFile | null][];
  state: StoredStateChanges;
  permissions: StoredPermissions;
  now: number;
  edited?: string;
}

/** What is new in the agent's state since the checkpoint before. */
export interface StoredStateChanges {
  cwd: string;
  reads: [path: string, kind: 'whole' | 'part' | 'shell', fingerprint: string][];
  fetches: [url: string, time: number][];
  loadedTools: string[];
  /** Null marks nested work that has ended. */
  nested: [callId: string, changes: StoredStateChanges | null][];
}
