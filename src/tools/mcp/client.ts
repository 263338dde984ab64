import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import type { Tool } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { mcpHookFormat } from '../hook-formats/mcp.ts';
import type { ServerEntry } from './config.ts';
import { SERVERS } from './servers/index.ts';

async function connect({ name, server }: ServerEntry, { files }: Workspace): Promise<Tool[]> {
  const create = SERVERS.get(server);
  if (!create)
    throw new Error(`this page has no such server. It has ${[...SERVERS.keys()].join(', ')}.`);
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'dispatch-lab', version: '1' });
  await Promise.all([create(files).connect(serverSide), client.connect(clientSide)]);

  const { tools } = await client.listTools();
  return tools.map((tool) => ({
    name: `mcp__${name}__${tool.name}`,
    description: tool.description ?? '',
    category: 'mcp',
    readOnly: tool.annotations?.readOnlyHint ?? false,
    // The server checks its own input.
    input: z.record(z.string(), z.unknown()),
    jsonSchema: tool.inputSchema,
    access: () => ({ kind: 'tool', unasked: false }),
    hookFormat: mcpHookFormat,
    async run(input, { signal }) {
      const request = { name: tool.name, arguments: input as Record<string, unknown> };
      const { content, isError } = (await client.callTool(request, undefined, {
        signal,
      })) as CallToolResult;
      const output = content
        .flatMap((block) => (block.type === 'text' ? block.text : []))
        .join('\n');
      if (isError) throw new ToolFailure('other', `The server ${name} failed: ${output}`);
      return { output, summary: counted(output.split('\n').length, 'line') };
    },
  }));
}

/** Connects to each server over real MCP. If one fails, the others' tools are still available. */
export async function connectAll(entries: ServerEntry[], workspace: Workspace) {
  const tools: Tool[] = [];
  const warnings: string[] = [];
  for (const entry of entries) {
    try {
      tools.push(...(await connect(entry, workspace)));
    } catch (error) {
      warnings.push(
        `The MCP server \`${entry.name}\` did not connect: ${(error as Error).message}`,
      );
    }
  }
  return { tools, warnings };
}
