import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { sessionWith } from '../support/session.js';

const config = (mcpServers) => ({ '.mcp.json': JSON.stringify({ mcpServers }) });
const offered = (session) => session.run.conversation.setup.tools.map(({ name }) => name);

test('a server’s tools ask, keep state, and are undone by Back', async () => {
  const session = await sessionWith({ files: config({ team: { type: 'page', server: 'notes' } }) });
  await session.do(move.call('mcp__team__purge', {}));
  expect(session.run.waiting.for).toBe('approval');
  await session.do(move.approve);
  expect((await session.call('mcp__team__list', {})).output).toBe('There are no notes.');
  await session.do(move.back, move.back, move.back, move.back);
  expect((await session.call('mcp__team__list', {})).output).toContain('0.2.0');
});

test('a record server creates, finds, updates and deletes, and its failure is a result', async () => {
  const session = await sessionWith({ files: config({ chat: { type: 'page' } }) });
  const call = (tool, input) => session.call(`mcp__chat__${tool}`, input);
  const { id } = JSON.parse((await call('create_channel', { name: 'help' })).output);
  await call('update_channel', { id, topic: 'Questions' });
  expect(JSON.parse((await call('list_channels', { query: 'QUESTION' })).output)).toEqual([
    { id, name: 'help', topic: 'Questions' },
  ]);
  await call('delete_channel', { id });
  expect(await call('get_channel', { id })).toMatchObject({
    failure: 'other',
    output: expect.stringContaining('There is no channel'),
  });
  expect((await call('create_channel', {})).failure).toBe('other');
});

test.each([
  [config({ a: { command: 'npx' } }), /needs a process/],
  [config({ a: { url: 'https://example.com' } }), /needs a network/],
  [config({ a: { type: 'page' } }), /no such server/],
  [{ '.mcp.json': '{ nope' }, /cannot be read.*JSON/],
  [{ '.mcp.json': '{ "servers": {} }' }, /should be `mcpServers`/],
])('a configuration that cannot work says why (%#)', async (files, why) => {
  const session = await sessionWith({ files });
  expect(session.run.conversation.setup.warnings).toEqual([expect.stringMatching(why)]);
  expect(session.file('.mcp.json')).toBe(files['.mcp.json']);
});

test('ToolSearch holds definitions back until they are asked for', async () => {
  const session = await sessionWith({
    tools: ['ToolSearch'],
    files: config({ forge: { type: 'page' } }),
  });
  expect(offered(session)).toEqual(['ToolSearch']);
  expect((await session.call('mcp__forge__list_issues', {})).output).toContain('not loaded yet');
  expect((await session.call('ToolSearch', { query: 'zebra' })).summary).toBe('0 tools loaded');
  await session.call('ToolSearch', { query: 'list issues', max_results: 1 });
  expect(offered(session)).toEqual(['ToolSearch', 'mcp__forge__list_issues']);
});
