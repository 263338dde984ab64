import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_CAPS } from '../../src/models/anthropic/options.ts';
import { Meter } from '../../src/models/cost/meter.ts';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { serialiseRun } from '../../src/storage/trace/trace.ts';
import { censusOf } from '../../src/traces/census.ts';
import { importTraces, sourceOf } from '../../src/traces/import/index.ts';
import { livePage, liveSession } from '../support/live.js';
import { KEY, say, startMockApi, use } from '../support/mock-api.js';

let api;
beforeEach(async () => void (api = await startMockApi()));
afterEach(() => {
  vi.unstubAllGlobals();
  api.close();
  expect(api.objections).toEqual([]);
});

async function open(id, scenario = { tools: ['Glob', 'Agent', 'WebFetch'] }) {
  const page = livePage({ key: KEY, baseUrl: api.url, model: { id } });
  return { page, session: await liveSession(page, scenario) };
}

const glob = use('Glob', { pattern: '*' });

describe('the spending cap', () => {
  /** A model that never stops calling, misses the cache, and writes as much as it is allowed to. */
  function spendthrift({ write, output }) {
    const truth = { dollars: 0 };
    const reply = (body) => {
      const usage = {
        input_tokens: 0,
        cache_read_input_tokens: 1,
        cache_creation_input_tokens: Math.ceil(JSON.stringify(body).length / 3),
        output_tokens: body.max_tokens,
      };
      truth.dollars +=
        (usage.cache_creation_input_tokens * write + usage.output_tokens * output) / 1e6;
      return { blocks: [glob], usage };
    };
    api.replies.push(...Array(DEFAULT_CAPS.requests).fill(reply));
    return truth;
  }

  test.each([
    ['claude-opus-5-6', { write: 5, output: 20 }],
    ['claude-sonnet-5-6', { write: 2.5, output: 10 }],
    ['claude-fable-5-2', { write: 10, output: 40 }],
    ['claude-unpriced', { write: 12.5, output: 50 }],
  ])('holds for %s', async (model, rates) => {
    const truth = spendthrift(rates);
    const { page, session } = await open(model);
    await session.play();
    expect(session.lastEvent().message).toMatch('could pass your spending cap of $0.25');
    expect(/price is unknown/.test(session.lastEvent().message)).toBe(model === 'claude-unpriced');
    expect(truth.dollars).toBeGreaterThan(0.1);
    expect(page.options.spent.dollars).toBeGreaterThanOrEqual(truth.dollars);
    expect(page.options.spent.dollars).toBeLessThanOrEqual(0.25);
  });

  test.each([
    ['with Web Locks', () => undefined],
    ['without them', () => vi.stubGlobal('navigator', {})],
  ])('holds for two sandboxes that ask at once, %s', async (_, prepare) => {
    const truth = spendthrift({ write: 5, output: 20 });
    const { page, session } = await open('claude-opus-5-6');
    const other = await liveSession(page, { tools: ['Glob'] });
    prepare();
    await Promise.all([session.play(), other.play()]);
    expect(api.requests.length).toBeGreaterThan(1);
    expect(truth.dollars).toBeLessThanOrEqual(0.25);
  });

  test('says so when it has cut a reply short, and Retry works once it is raised', async () => {
    api.replies.push({ blocks: [say('On and o')], stop: 'max_tokens' }, [say('Done.')]);
    const { page, session } = await open('claude-fable-5-2');
    await session.play();
    expect(session.lastEvent().message).toMatch(/cut off at [\d,]+ tokens to stay within your spe/);
    page.options.caps = { ...DEFAULT_CAPS, dollars: 1 };
    await session.retry();
    expect(session.lastEvent().reason).toBe('finished');
    expect(api.requests[1].max_tokens).toBe(8192);
  });
});

describe('the page’s total, the run’s and the export’s', () => {
  const WORDS = 'word'.repeat(500);

  async function expectOneTotal({ page, session }, expected) {
    const { events } = session.run.journal;
    const saved = serialiseRun({ title: 'Live', driver: 'live', root: '/', events });
    const { traces } = await importTraces([sourceOf('run', new Blob([saved]))], savedRunReader);
    const { spent } = page.options;
    for (const meter of [session.run.meter, new Meter(traces[0].events)]) {
      expect(meter).toMatchObject(expected);
      expect(meter.charge.dollars).toBeCloseTo(spent.dollars, 9);
      expect(meter.charge.caveats).toEqual(spent.caveats);
      expect(meter.requests.length + meter.discarded).toBe(spent.requests);
    }
    expect(censusOf(traces).tokens.output).toBe(session.run.meter.output);
  }

  test.each([
    ['ends early', { blocks: [say(WORDS)], drop: true }, { output: 500, estimated: true }],
    ['breaks', { blocks: [say(WORDS)], reset: true }, { output: 500, estimated: true }],
    ['ends in a call', { blocks: [use('Glob', { pattern: WORDS })], drop: true }, { output: 504 }],
    ['is a refusal', { blocks: [say('No')], stop: 'refusal' }, { output: 50, estimated: false }],
    ['is cut in a call', { blocks: [glob], cut: true, stop: 'max_tokens' }, { output: 50 }],
    ['is an error', { status: 529 }, { input: 0, output: 0, charge: { dollars: 0 } }],
  ])('agree after a reply that %s', async (_, reply, totals) => {
    api.replies.push(reply);
    const sandbox = await open('claude-opus-5-5');
    await sandbox.session.play();
    await expectOneTotal(sandbox, { discarded: 1, requests: [], ...totals });
  });

  test('agree after Stop, and count what was streamed', async () => {
    api.replies.push({ blocks: [say(WORDS)], hang: true });
    const sandbox = await open('claude-opus-5-5');
    sandbox.page.onDraft = (draft) => draft?.text && sandbox.session.run.abort();
    await sandbox.session.play();
    await expectOneTotal(sandbox, { discarded: 1, input: 1000, output: 500 });
    expect(sandbox.page.options.spent).toMatchObject({
      dollars: expect.closeTo((100 * 4 + 900 * 0.2 + 500 * 20) / 1e6, 9),
      caveats: ['estimated'],
    });
    expect(sandbox.session.run.conversation.request().messages).toHaveLength(1);
  });

  test('count the input of a request that is stopped before any answer', async () => {
    const sandbox = await open('claude-opus-5-5');
    api.replies.push(() => {
      sandbox.session.run.abort();
      return { silent: true };
    });
    await sandbox.session.play();
    const input = expect.closeTo(JSON.stringify(api.requests[0]).length / 4, -1);
    await expectOneTotal(sandbox, { discarded: 1, input, output: 0, estimated: true });
  });

  test('agree when a subagent’s reply and WebFetch’s are dropped', async () => {
    const dropped = { blocks: [say(WORDS)], drop: true };
    api.replies.push(
      [use('Agent', { description: 'Look', prompt: 'Look.' })],
      dropped,
      [use('WebFetch', { url: 'https://docs.example.com/routers', prompt: 'How?' })],
      dropped,
      [say('Neither worked.')],
    );
    const sandbox = await open('claude-sonnet-5-6');
    await sandbox.session.play();
    await expectOneTotal(sandbox, { discarded: 2, output: 1150 });
  });

  test('agree when a summary is of no use', async () => {
    api.replies.push([glob], { blocks: [say('I re')], stop: 'max_tokens' });
    const sandbox = await open('claude-haiku-5-5');
    sandbox.page.options.model.contextWindow = 1000;
    await sandbox.session.play();
    expect(sandbox.session.lastEvent().message).toMatch('did not write a complete summary');
    await expectOneTotal(sandbox, { discarded: 1, output: 100 });
  });

  test('are estimated if a gateway reports no usage', async () => {
    const usage = { input_tokens: undefined, cache_read_input_tokens: null, output_tokens: 0 };
    api.replies.push({ blocks: [say(WORDS)], usage });
    const sandbox = await open('claude-opus-5-5');
    await sandbox.session.play();
    await expectOneTotal(sandbox, { discarded: 0, output: 500, estimated: true });
    expect(sandbox.page.options.spent.dollars).toBeGreaterThan(0.01);
  });
});
