import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { listModels, seesTools } from '../../src/models/anthropic/client.ts';
import {
  DEFAULT_CAPS,
  NOTHING_SPENT,
  validateAccount,
} from '../../src/models/anthropic/options.ts';
import { pngOf } from '../support/images.js';
import { livePage, liveSession } from '../support/live.js';
import { say, use } from '../support/mock-api.js';
import { LOCAL_MODEL, startMockLocalServer } from '../support/mock-local-server.js';

let server;
let account;
beforeEach(async () => {
  server = await startMockLocalServer();
  account = { key: '', baseUrl: server.url, local: true };
});
afterEach(() => {
  vi.unstubAllEnvs();
  server.close();
  expect(server.objections).toEqual([]);
});

async function open(more) {
  const page = livePage({ ...account, model: { id: LOCAL_MODEL }, ...more });
  return { page, session: await liveSession(page, { tools: ['Read'] }) };
}

test('its model has a name and a window, and no key is sent, even from the environment', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'sk-ant-dummy-from-the-environment');
  expect(await listModels(account)).toMatchObject([
    { id: LOCAL_MODEL, name: 'tiny-chat', contextWindow: 16_384, thinks: false },
  ]);
});

test('it costs nothing, even under a priced model’s name, and only the turn cap applies', async () => {
  server.replies.push([use('Read', { file_path: 'a' })], { blocks: [say('Half')], drop: true });
  const caps = { requests: 2, dollars: 0, tokens: 0 };
  const { page, session } = await open({ caps, model: { id: 'claude-opus-5-5' } });
  await session.play();
  await session.retry();
  expect(session.lastEvent().message).toMatch('turn cap of 2 requests');
  expect(page.options.spent).toEqual({ ...NOTHING_SPENT, requests: 2 });
  expect(session.run.meter).toMatchObject({ allLocal: true, input: 2000, charge: { dollars: 0 } });
});

test('it is told of an image, and not sent it', async () => {
  server.replies.push([use('Read', { file_path: 'a.png' })], [say('I cannot see it.')]);
  const { session } = await open({ caps: DEFAULT_CAPS });
  const { files, root } = session.run.workspace;
  files.write(`${root}/a.png`, pngOf(10, 10));
  await session.play();
  expect(server.requests[1].messages.at(-1).content[0].content.at(-1)).toEqual(
    say('[An image was left out, because this model is sent only text]'),
  );
});

test('a server that drops the tools is found out', async () => {
  expect(await seesTools(account, LOCAL_MODEL)).toBe(true);
  server.dropsTools = true;
  expect(await seesTools(account, LOCAL_MODEL)).toBe(false);
});

test.each([
  [{ status: 400, message: 'request exceeds the available context size' }, /larger -c/],
  [{ status: 401 }, /without --api-key/],
  [{ status: 404 }, /without \/v1/],
  [{ status: 503 }, /still loading/],
  [
    { status: 500, message: 'Out of memory' },
    /^The server failed with status 500\. Out of memory$/,
  ],
])('%j is explained in terms of the server', async (reply, message) => {
  server.replies.push(reply);
  const { session } = await open();
  await session.play();
  expect(session.lastEvent()).toMatchObject({
    message: expect.stringMatching(message),
    retry: true,
  });
});

test('a server that has been stopped is named', async () => {
  server.close();
  await expect(listModels(account)).rejects.toThrow('Check that llama-server is running');
});

test.each(['https://example.com', 'http://localhost.example.com', 'localhost:8080', ''])(
  '"%s" does not pass for this computer',
  (baseUrl) => {
    expect(validateAccount({ ...account, baseUrl })).toMatch('Give an address on this computer');
  },
);
