// What the harness remembers between one call and the next, apart from the files and the
// conversation. It is plain data, so that a checkpoint can save it and Back can restore it.
import type { SessionPermissions } from '../permissions/decision.ts';

export interface AgentState {
  /** The shell's working directory. A relative path in any tool starts from here. */
  cwd: string;
  /** An agent and its subagents share this one object, so a change of mode reaches them all. */
  permissions: SessionPermissions;
  /** The files that the model has read, by absolute path. */
  filesRead: Map<string, FileRead>;
  /** When each web page was last fetched, by its address. */
  pagesFetched: Map<string, number>;
  /** The names of the deferred tools that ToolSearch has loaded. */
  loadedTools: Set<string>;
  /** The state of each subagent or program, by the id of the call that started it. */
  nested: Map<string, AgentState>;
}

export interface FileRead {
  /** Whether the model read all of the file, some of its lines, or a command's printout of it. */
  readonly kind: 'whole' | 'part' | 'shell';
  /** Differs from the file's fingerprint now if the file has changed since. */
  readonly fingerprint: string;
}

export function initialState(cwd: string, permissions: SessionPermissions = {}): AgentState {
  return {
    cwd,
    permissions,
    filesRead: new Map(),
    pagesFetched: new Map(),
    loadedTools: new Set(),
    nested: new Map(),
  };
}

/** The state of the work inside one call. It is created the first time that it is asked for. */
export function nestedState(parent: AgentState, callId: string): AgentState {
  const state = parent.nested.get(callId) ?? initialState(parent.cwd, parent.permissions);
  parent.nested.set(callId, state);
  return state;
}
