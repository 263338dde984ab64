// An agent's state grows with every file that it reads. If each checkpoint held a copy, a journal
// would grow with the square of the run's length. So a checkpoint holds only what is new.
import { initialState, nestedState, type AgentState, type FileRead } from '../agent/state.ts';

/** How an `AgentState` differs from an earlier one. Only `nested` ever loses an entry. */
export interface StateChanges {
  cwd: string;
  filesRead: Map<string, FileRead>;
  pagesFetched: Map<string, number>;
  loadedTools: Set<string>;
  /** Null marks nested work that has ended. */
  nested: Map<string, StateChanges | null>;
}

export function stateChangesBetween(before: AgentState, after: AgentState): StateChanges {
  const nested: StateChanges['nested'] = new Map();
  for (const [callId, state] of after.nested) {
    const earlier = before.nested.get(callId);
    const changes = stateChangesBetween(earlier ?? initialState(state.cwd), state);
    if (!earlier || earlier.cwd !== state.cwd || hasEntries(changes)) nested.set(callId, changes);
  }
  for (const callId of before.nested.keys())
    if (!after.nested.has(callId)) nested.set(callId, null);

  return {
    cwd: after.cwd,
    filesRead: changedEntries(before.filesRead, after.filesRead),
    pagesFetched: changedEntries(before.pagesFetched, after.pagesFetched),
    loadedTools: new Set([...after.loadedTools].filter((name) => !before.loadedTools.has(name))),
    nested,
  };
}

export const noStateChanges = (cwd: string): StateChanges =>
  stateChangesBetween(initialState(cwd), initialState(cwd));

export function applyStateChanges(state: AgentState, changes: StateChanges): void {
  state.cwd = changes.cwd;
  for (const [path, read] of changes.filesRead) state.filesRead.set(path, read);
  for (const [url, time] of changes.pagesFetched) state.pagesFetched.set(url, time);
  for (const name of changes.loadedTools) state.loadedTools.add(name);
  for (const [callId, nestedChanges] of changes.nested) {
    if (nestedChanges) applyStateChanges(nestedState(state, callId), nestedChanges);
    else state.nested.delete(callId);
  }
}

/** Values are compared by identity. A `FileRead` is replaced and never altered, so that is enough. */
function changedEntries<Value>(
  before: Map<string, Value>,
  after: Map<string, Value>,
): Map<string, Value> {
  const changed = new Map<string, Value>();
  for (const [key, value] of after) if (before.get(key) !== value) changed.set(key, value);
  return changed;
}

function hasEntries({ filesRead, pagesFetched, loadedTools, nested }: StateChanges): boolean {
  return [filesRead, pagesFetched, loadedTools, nested].some(({ size }) => size > 0);
}
