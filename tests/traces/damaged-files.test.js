import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { censusOf } from '../../src/traces/census.ts';
import { remarksOn, totalsOf } from '../../src/traces/report.ts';
import {
  assistant,
  count,
  lines,
  load,
  result,
  sample,
  use,
  user,
} from '../support/transcripts.js';

describe('a first line that is cut off', () => {
  const rest = sample('growing-output.jsonl');
  const firsts = {
    'a prompt': user('Mend [this], and {"that": 1}.', { uuid: 'u' }),
    'a response': assistant('m', [use('t', 'Write', { content: 'if (a) { b[0] = "}"; }' })]),
  };
  const everyCut = (line, keep) => [...line].slice(1).map((_, index) => keep(line, index + 1));

  describe.each([
    ['start', (line, at) => line.slice(at)],
    ['end', (line, at) => line.slice(0, at)],
  ])('at its %s', (_, keep) => {
    test.each(Object.keys(firsts))('costs only that line, wherever %s is cut', async (name) => {
      const expected = await count(rest);
      for (const cut of everyCut(JSON.stringify(firsts[name]), keep)) {
        const { traces, skipped } = await load({ file: `${cut}\n${rest}` });
        expect([cut, censusOf(traces), skipped.broken]).toEqual([cut, expected, 1]);
      }
    });
  });

  test('is named', async () => {
    expect(remarksOn(await load({ 'a.jsonl': `\n{"type":"user",\n${rest}` }))).toEqual([
      'Skipped 1 line of broken JSON. The first break is in line 2 of a.jsonl.',
    ]);
  });

  test('leaves the events of an exported run', async () => {
    const file = `ce","version":1}\n${lines({ type: 'prompt', text: 'Go.', at: 0 })}`;
    expect((await load({ file })).traces).toMatchObject([
      { format: 'sandbox', events: [{ text: 'Go.' }] },
    ]);
  });
});

test('a document with one message to a line is still a document', async () => {
  const message = JSON.stringify({ role: 'assistant', content: [use('t', 'Read')] });
  const { traces, skipped } = await load({ file: `{"messages": [\n${message}\n]}\n` });
  expect([censusOf(traces).toolCalls, skipped.broken]).toEqual([{ Read: 1 }, 0]);
});

test('a line that is JSON but no record is reported', async () => {
  expect((await load({ file: `${lines(user('Go.'))}null\n42\n` })).skipped.broken).toBe(2);
});

test.each([
  ['nothing', '', 'is empty'],
  ['only a BOM and blank lines', '\uFEFF\r\n\r\n', 'is empty'],
  ['an empty array', '[]', 'is empty'],
  ['half a line', '{"type":"user","mess', 'has no whole JSON record. It may have been cut off'],
  ['other JSON', '{"name":"a"}', 'is not a transcript'],
  ['gzip', gzipSync(lines(user('Go.'))), 'is compressed with gzip. Unpack it first'],
  ['big-endian UTF-16', Buffer.from('\uFEFF{}', 'utf16le').swap16(), 'is UTF-16. Save it as UTF-8'],
])('a file that holds %s is refused with the cause', async (_, content, why) => {
  expect(await load({ 'a.jsonl': content })).toMatchObject({
    traces: [],
    refused: [{ name: 'a.jsonl', why }],
  });
});

describe('a value that is written as a string', () => {
  const quoted = (text) => text.replace(/": ?(\d+(?:\.\d+)?|true|false)(?=[,}])/g, '":"$1"');

  test.each(['advisor-iterations', 'stream-result', 'task-agent-denial', 'fast-mode'])(
    'counts the same in %s',
    async (name) => {
      const clean = sample(`${name}.jsonl`);
      expect(quoted(clean)).not.toBe(clean);
      expect(await count(quoted(clean))).toEqual(await count(clean));
    },
  );

  test('may have thousands separators, or be a flag or a cost', async () => {
    const closing = { type: 'result', subtype: 'success', session_id: 's', total_cost_usd: '0.25' };
    const log = lines(
      assistant('m', [use('t', 'Read')]),
      result('t', 'No such file.', { is_error: 'True' }),
      { ...closing, usage: { input_tokens: '1,200' } },
    );
    expect(await count(log)).toMatchObject({
      tokens: { input: 1200 },
      dollars: 0.25,
      findings: { errors: ['t'] },
    });
  });

  test.each([
    { input_tokens: 'many' },
    { input_tokens: '1.200' },
    { input_tokens: -5 },
    { input_tokens: null },
    { prompt_tokens: 5 },
  ])('is reported if it cannot be read, as in %j', async (input) => {
    const usage = { ...input, output_tokens: 0 };
    const file = lines(user('Go.'), assistant('a', [], {}, usage), assistant('b', [], {}, usage));
    const { traces, warnings } = await load({ file });
    expect(warnings).toEqual([
      'The count “input_tokens” is missing or not a whole number, so the totals may be too low. See line 2 of file, and 1 other place.',
    ]);
    expect(totalsOf(censusOf(traces))).toContainEqual(['Cost', 'at least $0.0000']);
  });
});

test('a rejection is still one after an editor has curled its apostrophe', async () => {
  const clean = sample('task-agent-denial.jsonl');
  expect(clean).toContain("doesn't");
  expect(await count(clean.replaceAll("'", '’'))).toEqual(await count(clean));
});
