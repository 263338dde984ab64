import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { counted } from '../../../text/counted.ts';
import type { Files } from '../../../workspace/files.ts';
import { storeAt, textResult } from './store.ts';

const SEED = ['The next release is 0.2.0.', 'Ratings run from 1 to 5, in whole numbers.'];

export function notes(files: Files): McpServer {
  const server = new McpServer({ name: 'notes', version: '1' });
  const store = storeAt(files, 'notes', SEED);

  server.registerTool(
    'list',
    { description: "Lists the team's notes.", annotations: { readOnlyHint: true } },
    () => textResult(store.load().join('\n') || 'There are no notes.'),
  );
  server.registerTool(
    'add',
    { description: 'Adds a note.', inputSchema: { text: z.string().min(1) } },
    ({ text }) => {
      store.save([...store.load(), text]);
      return textResult('Added.');
    },
  );
  server.registerTool('purge', { description: 'Deletes every note.' }, () => {
    const { length } = store.load();
    store.save([]);
    return textResult(`Deleted ${counted(length, 'note')}.`);
  });
  return server;
}
