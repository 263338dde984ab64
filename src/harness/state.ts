import type { SessionPermissions } from './permissions/decision.ts';

/** What the harness remembers between calls. Plain data, so a checkpoint can copy it. */
export interface AgentState {
  /** The shell's directory. Relative paths in any tool start here. */
  cwd: string;
  /** For each file that the model has seen, by real path, a fingerprint of what it saw. */
  seen: Map<string, string>;
  /** Replaced, never changed in place: subagents share it. */
  permissions: SessionPermissions;
}

export function initialState(cwd: string, permissions: SessionPermissions = {}): AgentState {
  return { cwd, seen: new Map(), permissions };
}
