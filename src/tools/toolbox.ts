import type { ToolDefinition } from '../agent/messages.ts';
import { ToolFailure } from '../agent/result.ts';
import type { AgentState } from '../agent/state.ts';
import { definitionOf, type Tool } from '../agent/tool.ts';
import type { Toolbox } from '../agent/toolbox.ts';
import { loadSettings } from '../permissions/settings/load-settings.ts';
import { TOOL_ALIASES } from '../permissions/rule.ts';
import { hidesTool } from '../permissions/settings/settings.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { readMcpConfig, type ServerEntry } from './mcp/config.ts';

/** A toolbox with these tools, and those of any MCP servers that it connects to. */
export function createToolbox(tools: readonly Tool[]): Toolbox {
  return new McpToolbox(tools, () => true);
}

class McpToolbox implements Toolbox {
  readonly #given: readonly Tool[];
  readonly #keep: (tool: Tool) => boolean;
  #mcp = { config: '', tools: [] as Tool[], warnings: [] as string[] };

  constructor(tools: readonly Tool[], keep: (tool: Tool) => boolean) {
    this.#given = tools.filter(keep);
    this.#keep = keep;
  }

  get all(): Tool[] {
    return [...this.#given, ...this.#mcp.tools];
  }

  async connect(workspace: Workspace): Promise<string[]> {
    const { servers, warnings } = readMcpConfig(workspace);
    const config = JSON.stringify(servers);
    if (config !== this.#mcp.config) {
      const connected = await connectTo(servers, workspace);
      this.#mcp = { ...connected, config, tools: connected.tools.filter(this.#keep) };
    }
    return [...warnings, ...this.#mcp.warnings];
  }

  find(name: string): Tool | undefined {
    const currentName = TOOL_ALIASES.get(name) ?? name;
    return this.all.find((tool) => tool.name === currentName);
  }

  require(name: string, state: AgentState): Tool {
    const tool = this.find(name);
    if (!tool) throw new ToolFailure('unknown-tool', `There is no tool named ${name}.`);
    if (!this.deferred(state).includes(tool)) return tool;
    throw new ToolFailure('unknown-tool', `${name} is not loaded yet. Load it with ToolSearch.`);
  }

  deferred({ loadedTools }: AgentState): Tool[] {
    // Without ToolSearch the model could never load a tool, so none is deferred.
    return this.find('ToolSearch')
      ? this.#mcp.tools.filter(({ name }) => !loadedTools.has(name))
      : [];
  }

  definitions(workspace: Workspace, state: AgentState): Promise<ToolDefinition[]> {
    const settings = loadSettings(workspace);
    const visible = (tool: Tool) => !hidesTool(settings, tool.name);
    const deferred = this.deferred(state).filter(visible);
    const offered = this.all.filter((tool) => visible(tool) && !deferred.includes(tool));
    return Promise.all(
      offered.map(async (tool) => {
        const definition = definitionOf(tool);
        const more = await tool.describe?.({ workspace, deferred });
        return more
          ? { ...definition, description: `${definition.description}\n${more}` }
          : definition;
      }),
    );
  }

  filter(keep: (tool: Tool) => boolean): Toolbox {
    return new McpToolbox(this.#given, (tool) => this.#keep(tool) && keep(tool));
  }
}

async function connectTo(servers: ServerEntry[], workspace: Workspace) {
  if (servers.length === 0) return { tools: [], warnings: [] };
  // The MCP library is large, so it loads only if there is a server to talk to.
  const { connectAll } = await import('./mcp/client.ts');
  return connectAll(servers, workspace);
}
