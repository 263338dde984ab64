// What lessons 6.1 and 6.2 say about their examples and figures.
import { expect, test } from 'vitest';
import {
  answer,
  secondRequest,
  wrongKey,
} from '../../../content/lessons/harness/the-loop/examples.ts';
import { ARRANGEMENTS } from '../../../content/lessons/harness/the-loop/HistoryMistakes.tsx';
import { crash, makeCall } from '../../../content/lessons/harness/tools-and-dispatch/examples.ts';
import { CASES } from '../../../content/lessons/harness/tools-and-dispatch/FailingCalls.tsx';

test('a wrong key gets an error, and the answer’s first block is not its text', () => {
  expect(wrongKey.status).toBe(401);
  expect(answer.content.map(({ type }) => type)).toEqual(['thinking', 'text']);
});

test('the API accepts the right history, and objects to each of the four mistakes', async () => {
  const answers = await Promise.all(ARRANGEMENTS.map(({ arrange }) => secondRequest(arrange)));
  expect(answers.map(({ body }) => body.error?.message)).toEqual([
    undefined,
    expect.stringContaining('has no tool_use'),
    expect.stringContaining('has no tool_result'),
    expect.stringContaining('has no tool_result'),
    expect.stringContaining('thinking block is missing'),
  ]);
});

test('a missing file ends the harness of the first lesson', () => {
  expect(crash).toMatch(/ENOENT.*slugs\.sh/);
});

test('each call in the figure fails at the step that is drawn', async () => {
  const outcomes = [];
  for (const { call, failsAt } of CASES)
    outcomes.push({ failsAt, ...(await makeCall(call)).result });
  expect(outcomes).toEqual([
    { failsAt: undefined, isError: false, text: expect.stringContaining('Usage: slug.sh') },
    { failsAt: 0, isError: true, text: expect.stringContaining('read_file, write_file, bash') },
    { failsAt: 1, isError: true, text: expect.stringContaining('needs content') },
    { failsAt: 2, isError: true, text: expect.stringContaining('ENOENT') },
    { failsAt: 2, isError: true, text: expect.stringContaining('FAIL  The Agent Loop') },
  ]);
});
