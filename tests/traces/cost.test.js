import { describe, expect, test } from 'vitest';
import { censusOf } from '../../src/traces/census.ts';
import { totalsOf } from '../../src/traces/report.ts';
import { assistant, count, lines, load, sample } from '../support/transcripts.js';

describe('fast mode', () => {
  const response = (model, usage) => assistant('m', [], {}, usage, { model });
  const million = { input_tokens: 1e6, speed: 'fast' };

  test.each([
    ['claude-opus-4-8', million, 10],
    ['claude-opus-4-8-20260528', million, 10],
    ['claude-opus-4-6', million, 30],
    ['claude-opus-4-8', { cache_read_input_tokens: 1e6, speed: 'fast' }, 1],
    ['claude-opus-4-8', { ...million, speed: 'standard' }, 5],
  ])('%s with %j costs $%d', async (model, usage, dollars) => {
    expect((await count(lines(response(model, usage)))).dollars).toBe(dollars);
  });

  test('counts even if only one of a response’s lines says so', async () => {
    const usages = [{ input_tokens: 1e6 }, million, { input_tokens: 1e6 }];
    const log = lines(...usages.map((usage) => response('claude-opus-4-8', usage)));
    expect((await count(log)).dollars).toBe(10);
  });

  test('is not guessed for a model whose premium is unknown', async () => {
    expect(totalsOf(await count(lines(response('claude-haiku-4-5', million))))).toContainEqual([
      'Cost',
      'price unknown for claude-haiku-4-5 in fast mode',
    ]);
  });
});

test('a compaction by the API is added to its response’s tokens', async () => {
  const own = { input_tokens: 10, output_tokens: 1 };
  const iterations = [
    { type: 'compaction', input_tokens: 500, output_tokens: 40 },
    { type: 'message', ...own },
  ];
  expect(await count(lines(assistant('m', [], {}, { ...own, iterations })))).toMatchObject({
    tokens: { input: 510, output: 41 },
    context: [10],
  });
});

test('a response without counts makes the totals a lower bound', async () => {
  expect(totalsOf(await count(sample('assistant-without-metadata.jsonl')))).toContainEqual([
    'Output tokens',
    'at least 30',
  ]);
});

describe('a stream-json log', () => {
  const response = (session_id, id, input_tokens) =>
    assistant(id, [], { session_id }, { input_tokens, output_tokens: 1 }, { stop_reason: null });
  const closing = (session_id, inputTokens, outputTokens) => ({
    type: 'result',
    subtype: 'success',
    session_id,
    modelUsage: { 'claude-sonnet-5-5': { inputTokens, outputTokens } },
  });
  const run = [response('a', 'm1', 10), closing('a', 10, 100)];

  test.each([
    ['a second turn', [response('a', 'm2', 20), closing('a', 30, 300)], 30, 300, false],
    ['a second run', [response('b', 'm2', 20), closing('b', 20, 200)], 30, 300, false],
    ['a resumed run', [response('a', 'm2', 20), closing('a', 20, 200)], 30, 300, false],
    ['a turn that was cut off', [response('a', 'm2', 20)], 30, 101, true],
    ['a run that ends with zeros', [response('b', 'm2', 20), closing('b', 0, 0)], 30, 101, true],
    ['a copy of itself', run, 10, 100, false],
  ])(
    'that goes on with %s counts each request once',
    async (_, more, input, output, outputIsLowerBound) => {
      expect(await count(lines(...run, ...more))).toMatchObject({
        tokens: { input, output },
        outputIsLowerBound,
      });
    },
  );

  test('counts once beside its copy and its own session file', async () => {
    const session = lines(response(undefined, 'm1', 10));
    const { traces } = await load({ session, log: lines(...run), copy: lines(...run) });
    expect(censusOf(traces).tokens).toMatchObject({ input: 10, output: 100 });
  });
});
