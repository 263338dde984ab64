import { describe, expect, test } from 'vitest';
import { matchesIn, patternOf } from '../../src/traces/row-text.ts';
import { searchRows } from '../../src/traces/search.ts';
import { Timeline } from '../../src/traces/timeline.ts';
import { WholeRows } from '../../src/traces/whole-rows.ts';
import { assistant, lines, load, result, text, use, user } from '../support/transcripts.js';

const long = (ending) => `${'Plenty of words. '.repeat(40)}${ending}`;

async function open(files, previewLength) {
  const [trace] = (await load(files, previewLength)).traces;
  const blobs = Object.values(files).map((content) => new Blob([content]));
  return { trace, rows: new Timeline(trace.events).rows, files: blobs };
}

const patch = [{ oldStart: 1, newStart: 1, lines: [' unchanged neighbour', '-a', '+b'] }];
const session = lines(
  user(`<ide_selection>${long('selected')}</ide_selection>${long('asked')}`),
  assistant('m1', [{ type: 'thinking', thinking: long('pondered') }]),
  assistant('m1', [text(long('first remark'))]),
  assistant('m1', [text(long('second remark'))]),
  assistant('m1', [use('t1', 'Bash', { command: 'pytest', timeout: 98765 })]),
  assistant('m1', [use('t2', 'Edit', { edits: [{ new_string: long('nested') }] })]),
  result('t1', long('AssertionError: "é" != a\\b (x+1)'), { is_error: true }),
  { ...result('t2'), toolUseResult: { structuredPatch: patch } },
  { type: 'attachment', attachment: { type: 'queued_command', prompt: long('queued') } },
  assistant('m2', [use('t1', 'Agent'), use(undefined, 'Write', { content: long('anonymous') })]),
  { ...result('t1', long('reused')), toolUseResult: { agentId: 'a' } },
  user(long('summarised'), { isCompactSummary: true }),
  result('lost', long('orphaned')),
).replace('é', '\\u00e9');
const files = {
  's.jsonl': `\uFEFF${session.replaceAll('\n', '\r\n')}`,
  'agent-a.jsonl': lines(assistant('m3', long('delegated'), { isSidechain: true, agentId: 'a' })),
};

describe('a search reads past the previews', () => {
  test.each([
    ['selected', 'notice'],
    ['asked', 'prompt'],
    ['pondered', 'response'],
    ['second remark', 'response'],
    ['assertionerror', 'Bash'],
    ['"É" != a\\b (x+1)', 'Bash'],
    ['98765', 'Bash'],
    ['nested', 'Edit'],
    ['unchanged neighbour', 'Edit'],
    ['queued', 'prompt'],
    ['reused', 'Agent'],
    ['anonymous', 'Write'],
    ['delegated', 'response'],
    ['summarised', 'compaction'],
    ['orphaned', '(missing call)'],
  ])('and finds %j in the one %s', async (query, name) => {
    const source = await open(files);
    const { matches, searched, unreadable } = await searchRows(source, query);
    const names = matches.map((index) => source.rows[index].call?.name ?? source.rows[index].kind);
    expect([names, searched, unreadable]).toEqual([[name], source.rows.length, 0]);
  });

  test.each(['tool_use_id', '…', 'a.ked'])(
    'and does not find %j, which no step says',
    async (query) => {
      expect((await searchRows(await open(files), query)).matches).toEqual([]);
    },
  );

  test('in a hook log', async () => {
    const payload = { hook_event_name: 'PostToolUse', tool_name: 'Bash', tool_use_id: 't' };
    const source = await open({
      log: lines({ ...payload, tool_response: { stdout: long('hooked') } }),
    });
    expect((await searchRows(source, 'hooked')).matches).toEqual([1]);
  });
});

test('a row that is read again is the same as one that was never shortened', async () => {
  const source = await open(files);
  const wholeRows = new WholeRows(source);
  const { rows: expected } = await open(files, Infinity);
  expect(source.rows).not.toEqual(expected);
  expect(await Promise.all(source.rows.map((row) => wholeRows.wholeOf(row)))).toEqual(expected);
});

test('a search of a large file reports its progress, and keeps what it found if it is stopped', async () => {
  const prompts = Array.from({ length: 3000 }, (_, n) => user(long(n % 100 ? 'hay' : 'needle')));
  const source = await open({ file: lines(...prompts) });
  expect((await searchRows(source, 'needle')).matches).toHaveLength(30);

  const stopper = new AbortController();
  const onProgress = ({ searched }) => searched === 400 && stopper.abort();
  expect(await searchRows(source, 'needle', { signal: stopper.signal, onProgress })).toEqual({
    matches: [0, 100, 200, 300],
    searched: 400,
    unreadable: 0,
  });
});

test('a search says how many rows it could not read again', async () => {
  const source = await open({ file: lines(user(`Start. ${long('end')}`), user('Start.')) });
  expect(await searchRows({ ...source, files: [new Blob([])] }, 'start')).toEqual({
    matches: [0, 1],
    searched: 2,
    unreadable: 1,
  });
});

test('a match is shown with what is near it on its line', () => {
  const row = {
    kind: 'prompt',
    text: `one\ntwo Error three\nfour\n${'x'.repeat(200)}error${'y'.repeat(200)} error`,
  };
  expect(matchesIn(row, patternOf('error'), 2)).toEqual([
    { where: 'the message', before: 'two ', found: 'Error', after: ' three' },
    {
      where: 'the message',
      before: `…${'x'.repeat(80)}`,
      found: 'error',
      after: `${'y'.repeat(80)}…`,
    },
  ]);
});
