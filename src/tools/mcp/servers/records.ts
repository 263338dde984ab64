import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import type { Files } from '../../../workspace/files.ts';
import { storeAt, textResult } from './store.ts';

type Item = Record<string, unknown> & { id: number };

/** One kind of thing that a service keeps, such as an issue. */
export interface Resource {
  noun: string;
  about: string;
  fields: z.ZodRawShape;
  seed?: Record<string, unknown>[];
}

const LISTING = {
  query: z
    .string()
    .optional()
    .describe('Keep only the records that contain this text in any field, ignoring case'),
  order: z
    .enum(['newest', 'oldest'])
    .default('newest')
    .describe('Which end of the list to start from'),
  page: z.int().min(1).default(1).describe('The page of results to return, counting from 1'),
  per_page: z
    .int()
    .min(1)
    .max(100)
    .default(30)
    .describe('How many records make a page, at most 100'),
};

/**
 * Makes a typical MCP server, with list, get, create, update and delete tools for each resource.
 */
export function recordServer(name: string, resources: Resource[]) {
  return (files: Files): McpServer => {
    const server = new McpServer({ name, version: '1' });
    for (const resource of resources) register(server, files, name, resource);
    return server;
  };
}

function register(
  server: McpServer,
  files: Files,
  service: string,
  { noun, about, fields, seed = [] }: Resource,
): void {
  const words = noun.replaceAll('_', ' ');
  const store = storeAt<Item>(
    files,
    `${service}-${noun}`,
    seed.map((item, index) => ({ id: index + 1, ...item })),
  );
  const id = z.int().describe(`The number of the ${words}, as list_${noun}s gives it`);
  const json = (value: unknown) => textResult(JSON.stringify(value));
  const annotations = { readOnlyHint: true };

  function find(wanted: number): Item {
    const item = store.load().find((item) => item.id === wanted);
    if (!item) throw new Error(`There is no ${words} ${wanted}.`);
    return item;
  }
  const without = (unwanted: number) => store.load().filter((item) => item.id !== unwanted);

  server.registerTool(
    `list_${noun}s`,
    {
      description: `Lists or searches ${words}s, a page at a time. ${about}`,
      inputSchema: LISTING,
      annotations,
    },
    ({ query = '', order, page, per_page }) => {
      const found = store
        .load()
        .filter((item) => JSON.stringify(item).toLowerCase().includes(query.toLowerCase()));
      found.sort((a, b) => (order === 'newest' ? b.id - a.id : a.id - b.id));
      return json(found.slice((page - 1) * per_page, page * per_page));
    },
  );
  server.registerTool(
    `get_${noun}`,
    {
      description: `Returns every field of one ${words}. Use it when you know its number.`,
      inputSchema: { id },
      annotations,
    },
    (input) => json(find(input.id)),
  );
  server.registerTool(
    `create_${noun}`,
    {
      description: `Creates one ${words} and returns it with its number. ${about}`,
      inputSchema: fields,
    },
    (input) => {
      const item = { ...input, id: Math.max(0, ...store.load().map((item) => item.id)) + 1 };
      store.save([...store.load(), item]);
      return json(item);
    },
  );
  server.registerTool(
    `update_${noun}`,
    {
      description: `Changes one ${words}. Fields that you leave out keep their values; a list replaces the whole list.`,
      inputSchema: { id, ...z.object(fields).partial().shape },
    },
    (input) => {
      const item = { ...find(input.id), ...input };
      store.save([...without(item.id), item]);
      return json(item);
    },
  );
  server.registerTool(
    `delete_${noun}`,
    { description: `Deletes one ${words} for good. This cannot be undone.`, inputSchema: { id } },
    (input) => {
      store.save(without(find(input.id).id));
      return textResult('Deleted.');
    },
  );
}
