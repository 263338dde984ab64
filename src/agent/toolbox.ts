import type { Workspace } from '../workspace/workspace.ts';
import type { ToolDefinition } from './messages.ts';
import type { AgentState } from './state.ts';
import type { Tool } from './tool.ts';

/** One agent's tools: those that it was given, and those of the workspace's MCP servers. */
export interface Toolbox {
  readonly all: Tool[];
  /** Connects to the MCP servers if their configuration has changed. Returns any warnings. */
  connect(workspace: Workspace): Promise<string[]>;
  find(name: string): Tool | undefined;
  /** Like `find`, but throws a `ToolFailure` if the model cannot call the tool now. */
  require(name: string, state: AgentState): Tool;
  /** The tools that the model knows only by name, until it loads them with ToolSearch. */
  deferred(state: AgentState): Tool[];
  /** The definitions to send with the next request. */
  definitions(workspace: Workspace, state: AgentState): Promise<ToolDefinition[]>;
  /** A new toolbox, not yet connected, with only the tools that pass the test. */
  filter(keep: (tool: Tool) => boolean): Toolbox;
}
