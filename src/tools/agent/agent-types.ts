// The types of subagent that the Agent tool can start: the built-in ones, and those that the user
// has defined. A type decides which tools a subagent gets, and may give it a system prompt.
import { ToolFailure } from '../../agent/result.ts';
import type { SubagentTask } from '../../agent/tool.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { findCustomAgents, type CustomAgent } from './custom-agents.ts';
import { isListed } from './tool-list.ts';

export const DEFAULT_TYPE = 'general-purpose';

export interface AgentType extends Pick<SubagentTask, 'system' | 'mayUse'> {
  /** The fields of its definition that the sandbox ignores. */
  notModelled?: string[];
}

const BUILT_IN = new Map<string, AgentType>([
  [DEFAULT_TYPE, { mayUse: () => true }],
  ['Explore', { mayUse: (tool) => tool.readOnly }],
  ['Plan', { mayUse: (tool) => tool.readOnly }],
]);

/** A custom subagent takes the place of a built-in one with the same name. */
export async function findAgentType(name: string, workspace: Workspace): Promise<AgentType> {
  const { byName, skipped } = await findCustomAgents(workspace);
  const custom = byName.get(name);
  const type = custom ? typeOf(custom) : BUILT_IN.get(name);
  if (type) return type;

  const names = new Set([...BUILT_IN.keys(), ...byName.keys()]);
  const problem = `There is no type of subagent named ${name}. The types are: ${[...names].join(', ')}.`;
  throw new ToolFailure('other', [problem, ...skipped].join('\n'));
}

function typeOf({
  system,
  tools = ['*'],
  disallowedTools = [],
  notModelled,
}: CustomAgent): AgentType {
  return {
    system,
    mayUse: ({ name }) => isListed(tools, name) && !isListed(disallowedTools, name),
    notModelled,
  };
}
