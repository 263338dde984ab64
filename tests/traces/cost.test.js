import { describe, expect, test } from 'vitest';
import { totalsOf } from '../../src/traces/report.ts';
import { assistant, count, lines } from '../support/transcripts.js';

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
