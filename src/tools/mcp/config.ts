import { z } from 'zod';
import { toText } from '../../text/to-text.ts';
import { resolvePath } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** The user's file first, so that the project's entry wins where both use a name. */
const FILES = ['~/.claude.json', '.mcp.json'];

const configSchema = z.object({
  mcpServers: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
});

export interface ServerEntry {
  /** The server's name in the settings, which becomes the middle of `mcp__name__tool`. */
  name: string;
  /** The built-in server to start, as a key of `SERVERS`. */
  server: string;
}

function entriesIn(text: string): [string, Record<string, unknown>][] {
  const json: unknown = JSON.parse(text.trim() || '{}');
  const { data, error } = configSchema.safeParse(json);
  if (error) throw new Error(z.prettifyError(error).replace(/\s+/g, ' '));
  const misspelled = Object.keys(Object(json)).find((key) => /^(mcp_?)?servers$/i.test(key));
  if (!data.mcpServers && misspelled)
    throw new Error(`\`${misspelled}\` should be \`mcpServers\`.`);
  return Object.entries(data.mcpServers ?? {});
}

function validateEntry(
  name: string,
  { type, command, url }: Record<string, unknown>,
): string | undefined {
  if (command) return 'needs a process, so it cannot run here';
  if (url) return 'needs a network, so it cannot run here';
  if (!/^[\w-]+$/.test(name) || name.includes('__'))
    return 'needs a name of letters, digits and hyphens';
  return type === 'page' ? undefined : 'needs `"type": "page"` to run here';
}

export function readMcpConfig({ files, root }: Workspace): {
  servers: ServerEntry[];
  warnings: string[];
} {
  const servers = new Map<string, ServerEntry>();
  const warnings: string[] = [];
  for (const file of FILES) {
    const path = resolvePath(root, file);
    if (files.stat(path)?.kind !== 'file') continue;
    try {
      for (const [name, entry] of entriesIn(files.readText(path))) {
        const problem = validateEntry(name, entry);
        if (problem) warnings.push(`The MCP server \`${name}\` ${problem}.`);
        else servers.set(name, { name, server: toText(entry.server ?? name) });
      }
    } catch (error) {
      warnings.push(
        `\`${file}\` cannot be read, so none of its servers is connected: ${(error as Error).message}`,
      );
    }
  }
  return { servers: [...servers.values()], warnings };
}
