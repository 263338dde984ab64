// Live mode against a real llama.cpp server. docs/live-mode.md says how to run this, and what it shows.
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { textIn } from '../../src/agent/messages.ts';
import { listModels, seesTools } from '../../src/models/anthropic/client.ts';
import { NOTHING_SPENT } from '../../src/models/anthropic/options.ts';
import { livePage, liveSession } from '../support/live.js';
import { reference, tried } from '../support/try-it.js';
import { startLlamaServer } from './llama-server.js';

const QUESTION = 'What is the capital of France?';
const STORY = 'Write a very long story about a cat.';

async function pageFor({ account }, maxTokens = 60) {
  const [model] = await listModels(account);
  return livePage({ ...account, model: { ...model, maxTokens } });
}

const responsesIn = ({ run }) => run.journal.events.flatMap(({ response }) => response ?? []);

describe('with the model’s own chat template', () => {
  let server;
  beforeAll(async () => void (server = await startLlamaServer('--ctx-size', '4096')));
  afterAll(() => server?.stop());

  test('the model is listed with a name and the server’s window, and no key is needed', async () => {
    expect(await listModels(server.account)).toMatchObject([
      { name: expect.stringMatching(/^[^/]*smollm2/i), contextWindow: 4096 },
    ]);
  });

  test('the page finds that the tools never reach the model', async () => {
    const [{ id }] = await listModels(server.account);
    expect(await seesTools(server.account, id)).toBe(false);
  });

  test('an answer is streamed and counted, and a second request carries the history', async () => {
    const page = await pageFor(server);
    const session = await liveSession(page, { prompt: QUESTION });
    await session.play();
    await session.say('And of Italy?');

    const [first, second] = responsesIn(session);
    expect([textIn(first), textIn(second)]).toEqual([
      expect.stringContaining('Paris'),
      expect.stringContaining('Rome'),
    ]);
    expect(new Set(page.drafts.map((draft) => draft?.text)).size).toBeGreaterThan(5);
    expect(second.usage.cache_read_input_tokens).toBeGreaterThan(0);
    expect(session.run.meter).toMatchObject({ measured: true, estimated: false, allLocal: true });
    expect(page.options.spent).toEqual({ ...NOTHING_SPENT, requests: 2 });
  });

  test('Stop ends a reply, and what was streamed is counted', async () => {
    const page = await pageFor(server, 2000);
    const session = await liveSession(page, { prompt: STORY });
    page.onDraft = (draft) => draft?.text.length >= 40 && session.run.abort();
    await session.play();
    expect(session.lastEvent().reason).toBe('interrupted');
    expect(session.run.meter).toMatchObject({ discarded: 1, estimated: true });
    expect(session.run.meter.output).toBeGreaterThanOrEqual(10);
  });

  test('half of an emoji does not fail the request', async () => {
    const session = await liveSession(await pageFor(server), { prompt: `${QUESTION} \ud83d` });
    await session.play();
    expect(responsesIn(session)).toHaveLength(1);
  });

  test('a prompt that does not fit is explained', async () => {
    const session = await liveSession(await pageFor(server), { prompt: 'a b '.repeat(3000) });
    await session.play();
    expect(session.lastEvent().message).toMatch('Start the server with a larger -c');
  });

  test('the learner’s finished harness gets an answer in Try it', async () => {
    const { connection } = await pageFor(server, 500);
    const run = await tried(reference('7-finished'), QUESTION, { live: connection });
    expect(run.said).toContain('Paris');
    expect(run.exit.exitCode).toBe(0);
  });
});

test('a server that is killed in mid-reply is reported as a dropped connection', async () => {
  const server = await startLlamaServer();
  onTestFinished(() => server.stop());
  const page = await pageFor(server, 2000);
  const session = await liveSession(page, { prompt: STORY });
  page.onDraft = (draft) => draft?.text && void server.stop();
  await session.play();
  expect(session.lastEvent().message).toMatch('The connection dropped');
});

test('with a template that shows it how, the model’s call runs and its result goes back', async () => {
  const template = fileURLToPath(new URL('with-tools.jinja', import.meta.url));
  const server = await startLlamaServer('--chat-template-file', template);
  onTestFinished(() => server.stop());
  const page = await pageFor(server);
  page.options.caps = { ...page.options.caps, requests: 2 };
  expect(await seesTools(server.account, page.options.model.id)).toBe(true);

  const session = await liveSession(page, {
    prompt: 'Read plan.txt',
    tools: ['Read'],
    files: { 'plan.txt': 'Water the plants.\n'.repeat(20) },
  });
  await session.play();
  expect(session.run.conversation.calls[0]).toMatchObject({
    name: 'Read',
    input: { file_path: 'plan.txt' },
    result: { output: expect.stringContaining('Water the plants.') },
  });
  const [first, second] = session.run.meter.requests;
  expect(second.input - first.input - first.output).toBeGreaterThan(100);
});
