import { describe, expect, test } from 'vitest';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { serialiseRun } from '../../src/storage/trace/trace.ts';
import { censusOf } from '../../src/traces/census.ts';
import { censusCsv } from '../../src/traces/csv.ts';
import { dedicatedToolFor } from '../../src/traces/findings.ts';
import { importTraces } from '../../src/traces/import/index.ts';
import { censusJson, totalsOf } from '../../src/traces/report.ts';
import { Timeline } from '../../src/traces/timeline.ts';
import { sessionWith } from '../support/session.js';
import { assistant, count, lines, load, sample, use, user } from '../support/transcripts.js';

const nesting = (trace) =>
  new Timeline(trace.events).rows.flatMap((row) =>
    row.kind === 'call' ? `${row.call.name} ${row.depth}` : [],
  );

describe('a file as people save it', () => {
  const clean = sample('resumed-copy.jsonl');

  test.each([
    ['a BOM, CRLF and blank lines', `\uFEFF\r\n${clean.replaceAll('\n', '\r\n\r\n')}`],
    ['NUL padding', `${clean}\0\0\0\0`],
    [
      'a pretty-printed array',
      JSON.stringify(JSON.parse(`[${clean.trim().split('\n')}]`), null, 2),
    ],
    ['an array on one line', `[${clean.trim().split('\n')}]`],
  ])('with %s counts the same', async (_, text) => {
    expect(await count(text)).toEqual(await count(clean));
  });

  test('in chunks that split characters counts the same', async () => {
    const bytes = new TextEncoder().encode(lines(assistant('m', [use('t', 'Lé😀')])));
    const chunks = async function* () {
      for (const byte of bytes) yield Uint8Array.of(byte);
    };
    expect(
      censusOf((await importTraces([{ name: 'f', size: 1, chunks }], savedRunReader)).traces)
        .toolCalls,
    ).toEqual({ 'Lé😀': 1 });
  });

  test('with a cut-off line and an unknown type has them counted', async () => {
    const { skipped } = await load({ file: `{"type":"novel"}\n${clean}{"type":"assistant","mess` });
    expect(skipped).toEqual({
      broken: 1,
      firstBroken: 'line 11 of file',
      unknown: new Map([['novel', 1]]),
    });
  });

  test('in UTF-16, or from a later release, is refused with the cause', async () => {
    const { refused } = await load({
      a: Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      b: lines({ format: 'dispatch-lab/trace', version: 9 }),
    });
    expect(refused.map(({ why }) => why)).toEqual([
      expect.stringContaining('UTF-16'),
      expect.stringContaining('version 9'),
    ]);
  });

  test('past a limit is refused without being read to its end', async () => {
    const megabyte = new Uint8Array(2 ** 20).fill(0x61);
    const chunks = async function* () {
      for (;;) yield megabyte;
    };
    expect(
      (await importTraces([{ name: 'f', size: 1, chunks }], savedRunReader)).refused[0].why,
    ).toContain('128 MB');
    await expect(
      importTraces([{ name: 'f', size: 5 * 2 ** 30, chunks }], savedRunReader),
    ).rejects.toThrow('4 GB');
  });
});

describe('a subagent is nested under its call', () => {
  const start = assistant('m1', [use('t1', 'Task', { prompt: 'Look.' })]);
  const inner = (more) => assistant('m2', [use('t2', 'Read')], { isSidechain: true, ...more });
  const end = user([{ type: 'tool_result', tool_use_id: 't1', content: 'ok' }], {
    toolUseResult: { agentId: 'a1', totalToolUseCount: 1 },
  });
  const progress = {
    type: 'progress',
    parentToolUseID: 't1',
    data: { type: 'agent_progress', agentId: 'a1', message: inner() },
  };

  test.each([
    [
      'in the same file',
      {
        's.jsonl': lines(
          start,
          user('Look.', { isSidechain: true, uuid: 'u' }),
          inner({ parentUuid: 'u' }),
          end,
        ),
      },
    ],
    [
      'in a file of its own',
      { 'agent-a1.jsonl': lines(inner({ agentId: 'a1' })), 's.jsonl': lines(start, end) },
    ],
    [
      'by its .meta.json',
      {
        's.jsonl': lines(start),
        's/subagents/agent-a1.jsonl': lines(inner({ agentId: 'a1' })),
        's/subagents/agent-a1.meta.json': '{"toolUseId":"t1"}',
      },
    ],
    [
      'in progress lines and a file, once',
      { 's.jsonl': lines(start, progress, end), 'agent-a1.jsonl': lines(inner({ agentId: 'a1' })) },
    ],
  ])('%s', async (_, files) => {
    const { traces } = await load(files);
    expect(traces.map(nesting)).toEqual([['Task 0', 'Read 1']]);
    expect(censusOf(traces)).toMatchObject({
      tokens: { input: 2, output: 4 },
      callsAreLowerBound: false,
    });
  });

  test('or its absence makes the count a lower bound', async () => {
    expect(totalsOf(await count(lines(start, end)))).toContainEqual(['Calls', 'at least 1']);
  });
});

test('two files that share history count it once', async () => {
  const shared = assistant('m1', [use('t1', 'Read')]);
  const { traces } = await load({
    a: lines(shared),
    b: lines(shared, assistant('m2', [use('t2', 'Edit')])),
  });
  expect([traces.length, censusOf(traces)]).toMatchObject([
    2,
    { toolCalls: { Read: 1, Edit: 1 }, tokens: { input: 2 } },
  ]);
});

test.each([
  [
    'with ids',
    (event, n) => ({
      hook_event_name: event,
      tool_name: 'Read',
      tool_input: {},
      tool_use_id: `t${n}`,
    }),
  ],
  ['without', (event) => ({ hook_event_name: event, tool_name: 'Read', tool_input: {} })],
  ['wrapped and renamed', (event) => ({ event, payload: { toolName: 'Read', toolInput: {} } })],
])('a hook log %s counts each call once, and cannot tell errors or cost', async (_, payload) => {
  const census = await count(
    lines(...[1, 2].flatMap((n) => [payload('PreToolUse', n), payload('PostToolUse', n)])),
  );
  expect(census).toMatchObject({
    toolCalls: { Read: 2 },
    tokens: null,
    findings: { errors: null },
  });
  expect(totalsOf(census)).toContainEqual(['Cost', 'unavailable']);
});

test('a log of API requests counts repeated history once', async () => {
  const history = [
    { role: 'user', content: 'Go.' },
    { role: 'assistant', content: [use('t1', 'Read')] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't1', content: 'x' }] },
  ];
  const reply = (id, content) => ({
    id,
    role: 'assistant',
    model: 'new-model',
    content,
    usage: { input_tokens: 5, output_tokens: 1 },
    stop_reason: 'end_turn',
  });
  const log = lines(
    { request: { messages: history.slice(0, 1) }, response: reply('m1', history[1].content) },
    { request: { messages: history }, response: reply('m2', 'Done.') },
  );
  expect((await load({ log })).traces[0].events.map(({ type }) => type)).toEqual([
    'prompt',
    'response',
    'result',
    'response',
  ]);
  expect(totalsOf(await count(log))).toContainEqual(['Cost', 'price unknown for new-model']);
  expect(await count(JSON.stringify({ messages: history }, null, 2))).toMatchObject({
    toolCalls: { Read: 1 },
    tokens: null,
  });
});

test('an exported run opens as the same events', async () => {
  const session = await sessionWith({
    settings: { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'true' }] }] } },
  });
  await session.call('Write', { file_path: 'a', content: 'long '.repeat(100) });
  await session.call('Agent', { description: 'x', prompt: 'Find `long`.' });
  await session.call('RunCode', { code: "await tools.Read({ file_path: 'a' })" });
  await session.call('Read', 'malformed');
  const { events } = session.run.journal;
  const [trace] = (
    await load({ run: serialiseRun({ title: 'T', driver: 'you', root: '/', events }) })
  ).traces;
  expect(trace.events).toEqual(events);
  expect(censusOf([trace])).toMatchObject({
    tokens: null,
    estimate: { input: session.run.meter.input },
  });
});

test('findings name their calls', async () => {
  const calls = [
    use('1', 'Edit', { file_path: '/p/a' }),
    use('2', 'Read', { file_path: '/p/a' }),
    use('3', 'Edit', { file_path: '/p/a' }),
    use('4', 'Write', { file_path: '/p/b' }),
    use('5', 'Bash', { command: `cat ${'x'.repeat(80)} .env` }),
    use('6', 'Novel'),
  ];
  const { traces } = await load({ f: lines(assistant('m', calls, { cwd: '/p' })) });
  expect(censusOf(traces)).toMatchObject({
    readsPerEdit: 0.5,
    findings: { unreadEdits: ['1'], readThenEdit: ['3'], bareWrites: ['4'], shellInstead: ['5'] },
  });
});

test.each([
  ['cd src && grep -rn "a|b" . | head -20', 'Grep'],
  ["cat > a <<'E'\nx\nE", 'Write'],
  ["sed -i 's/a/b/' f", 'Edit'],
  ['ls -la 2>/dev/null', 'Glob'],
  ['cat a | wc -l', undefined],
  ['find . -delete', undefined],
  ['npm test', undefined],
])('%j could have been %s', (line, tool) => {
  expect(dedicatedToolFor(line)).toBe(tool);
});

test('a tool’s name is no formula in the CSV', async () => {
  expect(censusCsv(await count(lines(assistant('m', [use('t', '=cmd()\nx')]))))).toContain(
    `"'=cmd()`,
  );
});

test('no control character reaches the JSON or the CSV', async () => {
  const name = 'a\u001b[2J\u007f\u009b\u202e\u2028\r\nb';
  const imported = await load({
    file: lines(assistant('m', [use('t', name)], {}, undefined, { model: name })),
    [name]: 'Hello',
  });
  const census = censusOf(imported.traces);
  const json = censusJson(census, imported);
  expect(json).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(json)).toMatchObject({ toolCalls: { [name]: 1 }, refused: [{ name }] });
  expect(censusCsv(census).split('\r\n')).toEqual(
    expect.arrayContaining([
      'Calls by tool,a�[2J������b,1',
      'Totals,Cost,price unknown for a�[2J������b',
    ]),
  );
});
