import { afterEach, beforeEach, expect, test } from 'vitest';
import { addSpending, DEFAULT_CAPS, NOTHING_SPENT } from '../../src/models/anthropic/options.ts';
import { KEY, say, startMockApi, think, use } from '../support/mock-api.js';
import { POST, reference, tried } from '../support/try-it.js';

const FINISHED = reference('7-finished');

let api;
let options;

beforeEach(async () => {
  api = await startMockApi();
  const model = { id: 'claude-opus-5-5', name: 'Opus', thinks: false };
  options = { key: KEY, baseUrl: api.url, model, caps: DEFAULT_CAPS, spent: NOTHING_SPENT };
});

afterEach(() => {
  api.close();
  expect(api.objections).toEqual([]);
});

/** As between the page and the worker, each request gets its own copy of the options. */
function triedLive(source, { onDraft = () => undefined, ...more } = {}) {
  const live = {
    liveOptions: async () => structuredClone(options),
    onSpend: (spent) => (options.spent = addSpending(options.spent, spent)),
    onDraft,
  };
  return tried(source, 'Look around', { live, ...more });
}

test('a live model drives the harness, and the program never holds the key', async () => {
  api.replies.push(
    [think('Look first.'), use('read_file', { path: 'slug.sh' }), use('bash', { command: 'env' })],
    [say('It makes slugs.')],
  );
  const run = await triedLive(`${FINISHED}\nconsole.log(JSON.stringify(process.env));`);

  expect(run.said).toBe('It makes slugs.');
  expect(api.requests[1].messages[2].content[0].content).toBe(run.filesBefore['slug.sh']);
  expect(run.console.at(-1).text).toMatch('"ANTHROPIC_API_KEY":"sk-ant-sandbox');
  expect(JSON.stringify(run)).not.toContain(KEY);
  expect(options.spent.requests).toBe(2);
  expect(options.spent.dollars).toBeGreaterThan(0);
});

test('the connected model answers, and max_tokens is lowered but never raised', async () => {
  api.replies.push([say('One.')], [say('Two.')]);
  await triedLive(`${POST} await post({ max_tokens: 64000 }); await post({ max_tokens: 50 });`);
  expect(api.requests).toMatchObject([
    { model: 'claude-opus-5-5', max_tokens: 8192 },
    { model: 'claude-opus-5-5', max_tokens: 50 },
  ]);
});

test('an error comes back with its status and its wait, and without the key', async () => {
  api.replies.push({ status: 429, message: `Slow down, ${KEY}`, headers: { 'retry-after': '7' } });
  const run = await triedLive(`${POST} console.log(await (await post()).text());`);
  const { status, headers, body } = run.exchanges[0].response;
  expect([status, headers['retry-after']]).toEqual([429, '7']);
  expect(JSON.parse(body).error).toEqual({
    type: 'rate_limit_error',
    message: 'Slow down, [your key]',
  });
  expect(JSON.stringify(run)).not.toContain(KEY);
});

test('a request that breaks a rule is explained, and is neither sent nor counted', async () => {
  const run = await triedLive(`${POST} await post({ max_tokens: undefined });`);
  expect(run.remarks('error')[0].explanation).toMatch('`max_tokens` is missing');
  expect([api.requests, options.spent]).toEqual([[], NOTHING_SPENT]);
});

test.each([
  ['in a loop', 'for (;;) await post().catch(() => {});'],
  ['all at once', 'await Promise.allSettled([post(), post(), post(), post(), post()]);'],
])('the cap on requests ends a program that sends them %s', async (_, program) => {
  options.caps = { ...DEFAULT_CAPS, requests: 2 };
  api.replies.push([say('One.')], [say('Two.')]);
  const run = await triedLive(POST + program);
  expect(api.requests).toHaveLength(2);
  expect(run.exit.error.message).toMatch('You have reached your turn cap of 2 requests');
});

test('what the page has already spent counts against the cap', async () => {
  options.spent = { ...NOTHING_SPENT, dollars: DEFAULT_CAPS.dollars };
  const run = await triedLive(FINISHED);
  expect(api.requests).toEqual([]);
  expect(run.exit.error.message).toMatch('could pass your spending cap of $0.25');
});

/** The fields of a request whose one call has this input and this result. */
const withCall = (input, content) =>
  `{ messages: [
    { role: 'user', content: 'Look around' },
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'look', input: ${input} }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: ${content} }] },
  ] }`;

const LARGE_IMAGE = `{ type: 'image', source: { type: 'base64', data: 'A'.repeat(400000) } }`;

test('text that only looks like an image counts in full against the cap', async () => {
  const run = await triedLive(`${POST} await post(${withCall(LARGE_IMAGE, `'Seen.'`)});`);
  expect(api.requests).toEqual([]);
  expect(run.exit.error.message).toMatch('could pass your spending cap');
});

test('a real image counts as an image, and not by its bytes', async () => {
  api.replies.push([say('A picture.')]);
  const run = await triedLive(`${POST} await post(${withCall('{}', `[${LARGE_IMAGE}]`)});`);
  expect(run.said).toBe('A picture.');
});

test('nothing that the program sends can raise a cap', async () => {
  options.caps = { ...DEFAULT_CAPS, requests: 0 };
  const run = await triedLive(`${POST} await post({ caps: { requests: 9 } }); await post();`);
  expect(run.remarks('error')[0].explanation).toMatch('does not take: `caps`');
  expect(run.exit.error.message).toMatch('turn cap of 0 requests');
  expect(api.requests).toEqual([]);
});

test('the program cannot go round the page to the API’s own address', async () => {
  const run = await triedLive(
    `${POST} process.env.ANTHROPIC_BASE_URL = '${api.url}'; await post();`,
  );
  expect(run.exit.error.message).toMatch(`The sandbox cannot reach ${api.url}`);
  expect([run.exchanges, api.requests]).toEqual([[], []]);
});

test('the key opens no other part of the API', async () => {
  const run = await triedLive(`await fetch(process.env.ANTHROPIC_BASE_URL + '/v1/models');`);
  expect(run.exchanges[0].response.status).toBe(404);
});

test('the API is not asked to fetch anything for the program', async () => {
  const image = `{ type: 'image', source: { type: 'url', url: '${api.url}/cat.png' } }`;
  const run = await triedLive(`${POST}
    await post({ messages: [{ role: 'user', content: [${image}] }] });
    await post(${withCall('{}', `[${image}]`)});
    await post({ tools: [{ type: 'web_fetch_20250910', name: 'web_fetch' }] });
    await post({ mcp_servers: [{ type: 'url', name: 'a', url: '${api.url}' }] });`);
  expect(run.remarks('error').map(({ status }) => status)).toEqual([400, 400, 400, 400]);
  expect(run.remarks('error')[1].explanation).toMatch('must have the type `base64`');
  expect(api.requests).toEqual([]);
});

test('a key that is forgotten during a run is not used again', async () => {
  api.replies.push([use('bash', { command: 'bash test.sh' })]);
  const answer = () => {
    options = undefined;
    return 'y';
  };
  const run = await triedLive(FINISHED, { answer });
  expect(api.requests).toHaveLength(1);
  expect(run.exit.error.message).toMatch('No model is connected');
});

test('a program that has the cache kept for an hour is charged that rate', async () => {
  const usage = {
    input_tokens: 0,
    cache_read_input_tokens: 0,
    cache_creation_input_tokens: 1000,
    cache_creation: { ephemeral_1h_input_tokens: 1000 },
  };
  api.replies.push({ blocks: [say('Kept.')], usage });
  await triedLive(`${POST} await post({ cache_control: { type: 'ephemeral', ttl: '1h' } });`);
  expect(options.spent.dollars).toBeCloseTo((1000 * 8 + 50 * 20) / 1e6, 9);
});

test('a response that is stopped half way is still paid for', async () => {
  api.replies.push({ blocks: [say('word'.repeat(500))], hang: true });
  const stop = new AbortController();
  const onDraft = (draft) => draft?.text && stop.abort();
  const run = await triedLive(FINISHED, { signal: stop.signal, onDraft });
  expect(run.exit.error.kind).toBe('interrupted');
  await expect.poll(() => options.spent.caveats).toEqual(['estimated']);
  expect(options.spent.dollars).toBeCloseTo((100 * 4 + 900 * 0.2 + 500 * 20) / 1e6, 9);
});
