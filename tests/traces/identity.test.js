import { describe, expect, test } from 'vitest';
import { censusOf } from '../../src/traces/census.ts';
import { totalsOf } from '../../src/traces/report.ts';
import {
  assistant,
  count,
  lines,
  load,
  result,
  rowsOf,
  sample,
  text,
  use,
  user,
} from '../support/transcripts.js';

/** Gives each line a uuid and a later time than the one before, as Claude Code does. */
const stamped = (records, prefix = 'u', start = 0) =>
  records.map((record, index) => ({
    ...record,
    uuid: `${prefix}${index}`,
    timestamp: new Date(1e12 + (start + index) * 1000).toISOString(),
  }));
const relayed = (block, input_tokens, stop_reason, more = {}) =>
  assistant('relay', [block], more, { input_tokens, output_tokens: 1 }, { stop_reason });
const countFiles = async (files) => censusOf((await load(files)).traces);

describe('responses that share an id', () => {
  const [first, second] = ['s1', 's2'].map((name) => sample(`relay-same-id/${name}.jsonl`));

  test('are separate steps, and the import says so', async () => {
    const { traces, warnings } = await load({ first, second });
    expect(traces[0].events.map(({ type }) => type)).toEqual([
      'prompt',
      'response',
      'result',
      'response',
    ]);
    expect(warnings).toEqual([expect.stringMatching(/share one id.*See first, and 1 other place/)]);
  });

  test.each([
    ['in another file', { first, second, copy: first.replaceAll('"s1"', '"s9"') }],
    ['in the same file', { both: first + second + first }],
  ])('still count once when they are copied %s', async (_, files) => {
    expect(await countFiles(files)).toMatchObject({
      toolCalls: { Read: 2 },
      tokens: { input: 6300, output: 90 },
    });
  });

  test('are told apart when each session has only one', async () => {
    const session = (size, start) =>
      lines(...stamped([relayed(text('Hi.'), size, 'end_turn')], 'u', start));
    expect((await countFiles({ a: session(10, 0), b: session(20, 5) })).tokens.input).toBe(30);
  });

  const [read, grep] = [use('t1', 'Read'), use('t2', 'Grep')];
  const helper = (agentId) => ({ isSidechain: true, agentId });

  test.each([
    [
      'each has several lines',
      [10, 20],
      [
        relayed(text('Looking.'), 10, null),
        relayed(read, 10, 'tool_use'),
        result('t1'),
        relayed(text('Again.'), 20, null),
        relayed(grep, 20, 'tool_use'),
      ],
    ],
    [
      'a result comes between the lines of one',
      [10, 20],
      [
        relayed(read, 10, 'tool_use'),
        result('t1'),
        relayed(grep, 10, 'tool_use'),
        result('t2'),
        relayed(text('Done.'), 20, 'end_turn'),
      ],
    ],
    [
      'only the last line has counts',
      [10, 20],
      [
        relayed(read, 10, 'tool_use'),
        result('t1'),
        relayed(text('Again.'), 0, null),
        relayed(grep, 20, 'tool_use'),
      ],
    ],
    [
      'none has a stop reason',
      [10, 20],
      [relayed(read, 10, null), result('t1'), relayed(grep, 20, null)],
    ],
    [
      'their counts are the same',
      [10, 10],
      [relayed(text('Hi.'), 10, 'end_turn'), user('More.'), relayed(text('Hi.'), 10, 'end_turn')],
    ],
    [
      'a first estimate is corrected',
      [12],
      [relayed(read, 10, null), result('t1'), relayed(grep, 12, 'tool_use')],
    ],
  ])('are counted when %s', async (_, context, records) => {
    const census = await count(lines(...stamped(records)));
    expect([census.context, census.tokens.output]).toEqual([context, context.length]);
  });

  test('are counted when subagents take turns', async () => {
    const records = [
      relayed(text('One.'), 10, null, helper('a')),
      relayed(text('Two.'), 10, null, helper('b')),
      relayed(read, 10, 'tool_use', helper('a')),
      relayed(grep, 10, 'tool_use', helper('b')),
    ];
    expect((await count(lines(...stamped(records)))).tokens).toMatchObject({
      input: 20,
      output: 2,
    });
  });
});

test('a copy with new uuids and request ids is not taken for a relay', async () => {
  const history = (requestId) => [
    user('Go.'),
    relayed(text('Looking.'), 10, null, { requestId }),
    relayed(use('t1', 'Read'), 10, 'tool_use', { requestId }),
    result('t1'),
  ];
  for (const [before, after] of [
    ['a', 'b'],
    [undefined, undefined],
  ]) {
    const [original, copy] = [stamped(history(before)), stamped(history(after), 'v')];
    for (const files of [
      { a: lines(...original, ...copy) },
      { a: lines(...original), b: lines(...copy) },
    ]) {
      const { traces, warnings } = await load(files);
      expect([censusOf(traces), warnings]).toMatchObject([
        { toolCalls: { Read: 1 }, tokens: { input: 10 } },
        [],
      ]);
    }
  }
});

describe('calls that share an id', () => {
  const session = (prefix) => [
    assistant(`${prefix}1`, [use('call_0', 'Read')]),
    result('call_0', 'First.'),
    assistant(`${prefix}2`, [use('call_0', 'Bash')]),
    result('call_0', 'Exit code 1', { is_error: true }),
  ];

  test('each keep their own result', async () => {
    const calls = (await rowsOf(...session('a'))).flatMap((row) => row.call ?? []);
    expect(calls.map(({ name, result }) => `${name}: ${result.output}`)).toEqual([
      'Read: First.',
      'Bash: Exit code 1',
    ]);
  });

  test('are counted in every session, but not in a copy', async () => {
    const [a, b] = [lines(...session('a')), lines(...session('b'))];
    const { toolCalls, findings } = await countFiles({ a, b, copy: b + b });
    expect([toolCalls, findings.errors.length]).toEqual([{ Read: 2, Bash: 2 }, 2]);
  });
});

test('a result whose call is missing is shown, and makes the count a lower bound', async () => {
  const records = [result('gone', 'AssertionError'), assistant('m', [use('t', 'Read')])];
  expect((await rowsOf(...records))[0].call).toMatchObject({
    name: '(missing call)',
    result: { output: 'AssertionError' },
  });
  expect(totalsOf(await count(lines(...records)))).toContainEqual(['Calls', 'at least 1']);
});

test('a result that is logged before its call still reaches it', async () => {
  const records = [result('t', 'Early.'), assistant('m', [use('t', 'Read')])];
  expect(await rowsOf(...records)).toMatchObject([
    { kind: 'response' },
    { call: { name: 'Read', result: { output: 'Early.' } } },
  ]);
  expect((await count(lines(...records))).callsAreLowerBound).toBe(false);
});

test('a block that is not understood is reported', async () => {
  const file = lines(assistant('m', [{ type: 'server_tool_use', id: 's', name: 'web_search' }]));
  expect((await load({ file })).warnings).toEqual([
    'A block of the type “server_tool_use” is not shown, or counted as a call. See line 1 of file.',
  ]);
});
