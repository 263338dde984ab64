import { definitionOf } from '../../agent/tool.ts';
import { TOOLS } from '../../tools/index.ts';
import { connectAll } from '../../tools/mcp/client.ts';
import { SERVERS } from '../../tools/mcp/servers/index.ts';
import { toolSearch } from '../../tools/tool-search.ts';
import { VirtualClock } from '../../workspace/clock.ts';
import { createWorkspace } from '../../workspace/create-workspace.ts';
import type { Hosts } from '../../workspace/hosts.ts';
import type { ToolCatalogue } from './overhead.ts';

/** Connects to every server, and asks it for its tools. */
export async function toolCatalogue(hosts: Hosts): Promise<ToolCatalogue> {
  const workspace = createWorkspace({ root: '/project', clock: new VirtualClock(), hosts });
  const servers: ToolCatalogue['servers'] = {};
  for (const name of SERVERS.keys())
    servers[name] = (await connectAll([{ name, server: name }], workspace)).tools.map(definitionOf);
  return {
    servers,
    builtIn: TOOLS.filter((tool) => tool !== toolSearch).map(definitionOf),
    toolSearch: definitionOf(toolSearch),
  };
}
