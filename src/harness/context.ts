import type { Agent } from './agent.ts';
import type { Call } from './conversation.ts';
import type { Gate } from './permissions/index.ts';
import type { Tool, ToolContext } from './tool.ts';

export function findTool({ tools }: Agent, { name }: Call): Tool | undefined {
  return tools.find((tool) => tool.name === name);
}

/** All that a tool may use while it runs one call. */
export function contextFor(agent: Agent, call: Call, gate: Gate): ToolContext {
  const { workspace, state, requireRead, signal } = agent;
  return {
    callId: call.id,
    workspace,
    state,
    requireRead,
    signal,
    env: gate.env,
    isHidden: (path) => gate.isHidden(path),
    isInWorkingDirectory: (path) => gate.isInWorkingDirectory(path),
  };
}
