import { loadSettings } from '../permissions/load-settings.ts';
import { TOOL_ALIASES } from '../permissions/rule.ts';
import { hidesTool } from '../permissions/settings.ts';
import { readMcpConfig } from '../tools/mcp/config.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { ToolDefinition } from './messages.ts';
import { ToolFailure } from './result.ts';
import type { AgentState } from './state.ts';
import { definitionOf, type Tool } from './tool.ts';

/** One agent's tools: its own, and those of the MCP servers that the workspace names. */
export class Toolbox {
  readonly own: readonly Tool[];
  readonly #admits: (tool: Tool) => boolean;
  #mcp = { config: '', tools: [] as Tool[], warnings: [] as string[] };

  constructor(tools: readonly Tool[], admits: (tool: Tool) => boolean = () => true) {
    this.own = tools.filter(admits);
    this.#admits = admits;
  }

  get all(): Tool[] {
    return [...this.own, ...this.#mcp.tools];
  }

  /** Connects again if the configuration has changed. Returns what could not be connected. */
  async connect(workspace: Workspace): Promise<string[]> {
    const { servers, warnings } = readMcpConfig(workspace);
    const config = JSON.stringify(servers);
    if (config !== this.#mcp.config) {
      const connected =
        servers.length > 0
          ? await (await import('../tools/mcp/client.ts')).connectAll(servers, workspace)
          : { tools: [], warnings: [] };
      this.#mcp = {
        config,
        tools: connected.tools.filter(this.#admits),
        warnings: connected.warnings,
      };
    }
    return [...warnings, ...this.#mcp.warnings];
  }

  find(name: string): Tool | undefined {
    const current = TOOL_ALIASES.get(name) ?? name;
    return this.all.find((tool) => tool.name === current);
  }

  require(name: string, state: AgentState): Tool {
    const tool = this.find(name);
    if (!tool) throw new ToolFailure('unknown-tool', `There is no tool named ${name}.`);
    if (!this.deferred(state).includes(tool)) return tool;
    throw new ToolFailure('unknown-tool', `${name} is not loaded yet. Load it with ToolSearch.`);
  }

  /** Where there is a ToolSearch, an MCP tool is only a name until a search loads it. */
  deferred({ loaded }: AgentState): Tool[] {
    return this.find('ToolSearch') ? this.#mcp.tools.filter(({ name }) => !loaded.has(name)) : [];
  }

  /** What the model is sent. A tool that a rule denies outright is left out. */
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
}
