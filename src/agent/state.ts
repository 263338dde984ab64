import type { SessionPermissions } from '../permissions/decision.ts';

/** What the harness remembers between calls. Plain data, so a checkpoint can copy it. */
export interface AgentState {
  /** The shell's directory. Relative paths in any tool start here. */
  cwd: string;
  /** For each file that the model has seen, by real path, a fingerprint of what it saw. */
  seen: Map<string, string>;
  /** One object, which an agent shares with its subagents. */
  permissions: SessionPermissions;
  /** When each address was last fetched from the web. */
  fetched: Map<string, number>;
  /** The deferred tools that a search has loaded. */
  loaded: Set<string>;
  /** The state of the work inside each call, by the call's id. */
  nested: Map<string, AgentState>;
}

export function initialState(cwd: string, permissions: SessionPermissions = {}): AgentState {
  return {
    cwd,
    permissions,
    seen: new Map(),
    fetched: new Map(),
    loaded: new Set(),
    nested: new Map(),
  };
}
