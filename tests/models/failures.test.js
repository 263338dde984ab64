import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { countTokens, listModels } from '../../src/models/anthropic/client.ts';
import { livePage, liveSession } from '../support/live.js';
import { KEY, say, startMockApi } from '../support/mock-api.js';

let api;
let account;
beforeEach(async () => {
  api = await startMockApi();
  account = { key: KEY, baseUrl: api.url };
});
afterEach(() => {
  vi.useRealTimers();
  api.close();
});

async function open(more) {
  const page = livePage({ ...account, model: { id: 'claude-haiku-5-5' }, ...more });
  return { page, session: await liveSession(page, { tools: [] }) };
}

const LIMIT = 'You have reached your specified workspace API usage limits.';

test.each([
  [{ blocks: [say('Half')], reset: true }, /^The connection dropped before the reply was complete/],
  [{ blocks: [say('Half')], drop: true }, /^The connection dropped before the reply was complete/],
  [{ status: 400, message: LIMIT }, /spending limit\. Raise it in the Console.*usage limits/],
  [{ status: 400, message: 'This organisation is on hold.' }, /rejected the request: This org/],
  [{ status: 401, message: 'CORS requests are not allowed' }, /does not allow calls from a bro/],
])('after %j, the message is right and Retry works', async (reply, message) => {
  api.replies.push(reply, [say('Done.')]);
  const { session } = await open();
  await session.play();
  expect(session.lastEvent()).toMatchObject({
    message: expect.stringMatching(message),
    retry: true,
  });
  await session.retry();
  expect(session.lastEvent().reason).toBe('finished');
});

test('a key that needs a workspace is told so, and then names it in every request', async () => {
  api.workspaceId = 'wrkspc_01';
  await expect(listModels(account)).rejects.toThrow('needs the ID of a workspace');
  await expect(listModels({ ...account, workspaceId: 'My team' })).rejects.toThrow('not its name');
  await expect(listModels({ ...account, workspaceId: 'wrkspc_02' })).rejects.toThrow(
    'Check the workspace’s ID',
  );

  account.workspaceId = api.workspaceId;
  api.replies.push([say('Done.')]);
  const { session } = await open();
  await session.play();
  expect(session.lastEvent().reason).toBe('finished');
  expect(await listModels(account)).not.toEqual([]);
  expect(await countTokens(account, 'm', { tools: [], messages: [] })).toBe(10);
});

test('an address that serves a web page is not taken for a dropped connection', async () => {
  const server = createServer((_, response) => response.end('<!doctype html>'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  account.baseUrl = `http://127.0.0.1:${server.address().port}`;
  const { session } = await open();
  await session.play();
  expect(session.lastEvent().message).toMatch('not as the Messages API does');
  await expect(countTokens(account, 'm', { messages: [] })).rejects.toThrow('not as the Messages');
});

describe('a silent server', () => {
  const useFakeTimeouts = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

  /** Unlike `expect.poll`, this does not move the fake clock while it waits. */
  async function until(isReady) {
    while (!isReady()) await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => setImmediate(resolve));
  }

  test.each([
    [{ silent: true }, 'sent', /sent nothing for 90 s/],
    [{ blocks: [say('Half')], hang: true }, 'streaming', /went silent for 90 s before the reply/],
  ])('is given up on: %j', async (reply, stage, message) => {
    api.replies.push(reply);
    const { page, session } = await open();
    useFakeTimeouts();
    const playing = session.play();
    await until(() => api.requests.length > 0 && page.drafts.at(-1)?.stage === stage);
    await vi.advanceTimersByTimeAsync(90_000);
    await playing;
    expect(session.lastEvent()).toMatchObject({
      message: expect.stringMatching(message),
      retry: true,
    });
    expect(page.drafts.at(-1)).toBeUndefined();
    expect(page.options.spent.dollars).toBeGreaterThan(0);
  });

  test('is given up on sooner when it is asked for its models', async () => {
    api.ignoresLookups = true;
    useFakeTimeouts();
    const failure = listModels(account).catch((error) => error);
    await until(() => api.lookups > 0);
    await vi.advanceTimersByTimeAsync(20_000);
    expect((await failure).message).toMatch('sent nothing for 20 s');
  });

  test('can be left while it is asked for its models', async () => {
    api.ignoresLookups = true;
    const cancel = new AbortController();
    const failure = listModels(account, cancel.signal).catch((error) => error);
    await until(() => api.lookups > 0);
    cancel.abort();
    expect(await failure).toBe(cancel.signal.reason);
  });
});
