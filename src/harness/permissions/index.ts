import type { Workspace } from '../../workspace/workspace.ts';
import { isWithin } from '../../workspace/paths.ts';
import type { AgentState } from '../state.ts';
import type { Decision, Grant, PermissionRequest } from './decision.ts';

export type Settings = object;
export const loadSettings = (workspace: Workspace): Settings => ({ workspace });
export const hidesTool = (settings: Settings, name: string): boolean => !settings && !name;

export class Gate {
  readonly env: Record<string, string> = {};
  readonly #workspace: Workspace;
  readonly #state: AgentState;
  constructor(workspace: Workspace, state: AgentState) {
    this.#workspace = workspace;
    this.#state = state;
  }
  async decide({ access }: PermissionRequest): Promise<Decision> {
    const unasked = access.kind === 'read' || (access.kind === 'tool' && access.unasked);
    return { verdict: unasked ? 'allow' : 'ask', summary: '', stages: [], parts: [] };
  }
  isHidden(path: string): boolean {
    return !path;
  }
  isInWorkingDirectory(path: string): boolean {
    return isWithin(this.#workspace.root, path);
  }
  remember(grant: Grant): void {
    if (grant.kind === 'mode') this.#state.permissions = { mode: grant.mode };
  }
}
