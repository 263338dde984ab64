import { expect, test } from 'vitest';
import { POST, reference, tried } from '../support/try-it.js';
import { changed } from '../support/workbench.js';

const FINISHED = reference('7-finished');
const kinds = ({ events }) => events.map(({ type, kind }) => kind ?? type);

test('each result appears once, although every later request repeats it', async () => {
  const run = await tried(FINISHED, 'Write an example script, and run it');
  const call = ['response', 'question', 'result'];
  expect(kinds(run)).toEqual(['setup', 'prompt', ...call, ...call, 'response']);
  expect(run.remarks('question')[1]).toMatchObject({
    question: expect.stringMatching(/bash example\.sh.*Allow this call\?/s),
    answer: 'y',
  });
});

test('a retry is shown with its wait', async () => {
  const run = await tried(FINISHED, 'How do I run the tests?');
  expect(run.remarks('error')).toMatchObject([
    { request: 1, status: 529 },
    { request: 2, status: 529 },
    { request: 4, status: 429 },
  ]);
  expect(run.remarks('retry').map(({ waited }) => Math.floor(waited / 1000))).toEqual([1, 2, 20]);
});

test('a summary that replaces the conversation is shown as a compaction', async () => {
  const run = await tried(FINISHED, 'Read every log, and find the error');
  const at = kinds(run).indexOf('compaction');
  expect(kinds(run).slice(at - 2, at + 2)).toEqual(['result', 'notice', 'compaction', 'response']);
  expect(run.events[at].summary).toMatch('I saw no error in days 1 to 4.');
  expect(run.events[at].tokensBefore).toBeGreaterThan(50_000);
});

test('a refused request is shown with what is wrong with it', async () => {
  const source = changed(reference('2-loop'), ['of calls)', 'of calls.slice(0, 1))']);
  const run = await tried(source, 'Does slug.sh do what the README says?');
  expect(run.remarks('error')).toMatchObject([
    { request: 2, status: 400, explanation: expect.stringMatching(/result/) },
  ]);
  expect(run.exit.error).toMatchObject({ kind: 'uncaught', line: expect.any(Number) });
});

test.each([
  `{}, { body: 'null' }`,
  `{}, { body: '{' }`,
  `{}, { method: 'GET', body: undefined }`,
  `{}, { headers: {} }`,
  `{}, { body: '['.repeat(50000) + ']'.repeat(50000) }`,
  `{ messages: [null, 1] }`,
  `{ messages: [{ role: 'user', content: [{ type: 'tool_result', tool_use_id: {} }] }] }`,
  `{ stream: true }`,
])('the malformed request post(%s) is refused and explained', async (input) => {
  const run = await tried(`${POST} await post(${input});`, 'What is a slug?');
  expect(run.remarks('error')).toMatchObject([{ explanation: expect.any(String) }]);
  expect(run.exit).toEqual({ exitCode: 0 });
});

test('a request after the end of the turn ends the run, even if the program catches errors', async () => {
  const run = await tried(`${POST} for (;;) await post().catch(() => {});`, 'What is a slug?');
  expect(run.exchanges).toHaveLength(2);
  expect(run.exit.error.message).toMatch('the turn was over');
});

test('Stop ends a program that is waiting for an answer', async () => {
  const stop = new AbortController();
  const answer = () => new Promise(() => stop.abort());
  const run = await tried(FINISHED, 'Make the tests pass', { answer, signal: stop.signal });
  expect(run.exit.error.kind).toBe('interrupted');
  expect(run.exchanges).toHaveLength(1);
});

test('each run starts from a fresh project', async () => {
  const first = await tried(FINISHED, 'Make the tests pass');
  const second = await tried(FINISHED, 'Make the tests pass');
  expect(second.filesBefore).toEqual(first.filesBefore);
  expect(second.filesBefore).not.toEqual(first.filesAfter);
});
