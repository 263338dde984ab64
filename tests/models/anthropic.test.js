import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listModels } from '../../src/models/anthropic/client.ts';
import {
  DEFAULT_CAPS,
  NOTHING_SPENT,
  validateAccount,
} from '../../src/models/anthropic/options.ts';
import { respondLive } from '../../src/models/anthropic/respond.ts';
import { KEY, say, startMockApi, think, use } from '../support/mock-api.js';

const hello = { role: 'user', content: [say('Hello')] };
let api;
beforeEach(async () => (api = await startMockApi()) && undefined);
afterEach(() => api.close());

function ask(reply, messages = [hello]) {
  api.replies.push(...[reply].flat());
  const options = {
    key: KEY,
    baseUrl: api.url,
    model: { id: 'claude-haiku-5-5' },
    caps: DEFAULT_CAPS,
    spent: NOTHING_SPENT,
  };
  return respondLive(
    { system: '', tools: [], messages },
    options,
    { onDraft() {}, onSpend() {} },
    new AbortController().signal,
  );
}

test('a paused turn is resent, and joined up', async () => {
  const { response } = await ask([
    { blocks: [say('One')], stop: 'pause_turn' },
    { blocks: [say('Two')] },
  ]);
  expect(response).toMatchObject({
    content: [say('One'), say('Two')],
    stop_reason: 'end_turn',
    usage: { output_tokens: 100 },
  });
  expect(api.requests[1].messages.at(-1)).toEqual({ role: 'assistant', content: [say('One')] });
});

test('a reply that is cut short is kept, with its stop reason', async () => {
  const { response } = await ask({ blocks: [say('On and o')], stop: 'max_tokens' });
  expect(response).toMatchObject({ content: [say('On and o')], stop_reason: 'max_tokens' });
});

test.each([
  ['refusal', /declined/, false],
  ['model_context_window_exceeded', /context window/, false],
  ['schema_enforcement_failed', /not run/, true],
])('a response that stops with %s is not acted on', async (stop, message, retry) => {
  await expect(ask({ blocks: [use('Bash', { command: 'ls' })], stop })).rejects.toMatchObject({
    message: expect.stringMatching(message),
    retry,
  });
});

test('the mock does refuse what the API refuses', async () => {
  const { response } = await ask({ blocks: [think('Hm.'), use('Read', {})] });
  const [thought, call] = response.content;
  const result = { type: 'tool_result', tool_use_id: call.id, content: 'x' };
  const history = (content, reply) => [
    hello,
    { role: 'assistant', content },
    { role: 'user', content: reply },
  ];
  for (const messages of [
    history([thought, call], [say('x')]),
    history([thought, call], [say('x'), result]),
    history([{ ...thought, thinking: 'No.' }, call], [result]),
    history([call], [result]),
  ]) {
    await expect(ask([], messages)).rejects.toThrow('rejected');
  }
  expect(new Set(api.objections).size).toBe(4);
});

test('the key does not follow a redirect', async () => {
  const server = createServer((request, response) =>
    response.writeHead(307, { Location: api.url + request.url }).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await expect(
    listModels({ key: KEY, baseUrl: `http://127.0.0.1:${server.address().port}` }),
  ).rejects.toThrow('got no answer');
  server.close();
});

test.each([
  [{ key: KEY, baseUrl: 'http://example.com' }, /https/],
  [{ key: KEY, baseUrl: 'example' }, /not an address/],
  [{ key: 'a key', baseUrl: 'https://example.com' }, /no spaces/],
])('%j is objected to before any request', (account, why) => {
  expect(validateAccount(account)).toMatch(why);
});
