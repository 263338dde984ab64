import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Files } from '../../../workspace/files.ts';
import { notes } from './notes.ts';
import { recordServer } from './records.ts';
import { SERVICES } from './services.ts';

/** The servers that can run in the page, by the name that `.mcp.json` knows them by. */
export const SERVERS = new Map<string, (files: Files) => McpServer>([
  ['notes', notes],
  ...Object.entries(SERVICES).map(
    ([name, resources]) => [name, recordServer(name, resources)] as const,
  ),
]);
