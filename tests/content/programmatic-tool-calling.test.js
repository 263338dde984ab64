// Holds lesson 4.4's prose to its runs, and its exercise's feedback to the attempts that earn it.
import { expect, test } from 'vitest';
import count from '../../content/lessons/cost/programmatic-tool-calling/count.exercise.ts';
import {
  exploring,
  lookingUp,
  miscount,
  saving,
  sifting,
} from '../../content/lessons/cost/programmatic-tool-calling/examples.ts';
import { feedbackAfter, sessionAfter } from '../support/attempts.js';

const requestsIn = ({ direct, programmatic }) =>
  [direct, programmatic].map(({ meter }) => meter.requests.length);
const isCheaper = ({ direct, programmatic }) =>
  programmatic.meter.charge.dollars < direct.meter.charge.dollars;

test('the program reads ten files, names three, and saves a request', () => {
  expect(sifting.direct.callsTo('Read')).toHaveLength(10);
  expect(sifting.programmatic.calls[0].result.output.split('\n')).toHaveLength(3);
  expect(requestsIn(sifting)).toEqual([3, 2]);
});

test('a program pays only for the job that has much to leave out', () => {
  expect([sifting, lookingUp, exploring].map(isCheaper)).toEqual([true, false, false]);
  expect([lookingUp, exploring].map(requestsIn)).toEqual([
    [2, 2],
    [5, 5],
  ]);
});

test('of a program’s calls, only the Write asks', () => {
  const calls = [...saving.calls, ...saving.innerCalls];
  expect(calls.map(({ decision }) => decision.verdict)).toEqual(['allow', 'allow', 'ask']);
});

test('a careless program counts no matches as one', () => {
  expect(miscount.result.output).toBe('1 urgent');
});

test('the exercise’s table shows what the lesson says, and its denied call leaks nothing', async () => {
  const session = await sessionAfter(count, count.solution.moves);
  const [direct, programmatic, denied] = ['direct', 'program', 'denied'].map((id) =>
    session.attempts.find(({ variant }) => variant === id),
  );

  expect(requestsIn({ direct, programmatic })).toEqual([2, 3]);
  expect(programmatic.meter.context.results).toBeLessThan(direct.meter.context.results / 10);
  expect(programmatic.meter.charge.dollars / direct.meter.charge.dollars).toBeGreaterThan(1);
  expect(programmatic.meter.charge.dollars / direct.meter.charge.dollars).toBeLessThan(1.15);
  // Without the request that reads count.js, the program would be the cheaper way.
  const [reading] = programmatic.meter.requests;
  expect(programmatic.meter.input - reading.input).toBeLessThan(0.8 * direct.meter.input);
  expect(denied.calls.at(-1).result.output).toContain('deny rule');
  expect(denied.calls.at(-1).result.output).not.toContain('API_KEY');
});

test.each([
  ['prints everything', 'the budget is 20'],
  ['counts characters', 'the Python files have 17 TODO, 10 FIXME, 6 HACK'],
  ['searches, but prints numbers that it was told', '“TODO 17, FIXME 10, HACK 6”, which is wrong'],
  ['counts files', '“TODO 18, FIXME 11, HACK 7”, which is wrong: there were 20 TODO, 12 FIXME'],
  ['prints Grep’s count for each file', 'one number for each word'],
  ['gives each mark another’s count', '“HACK 17, FIXME 10, TODO 6”, but'],
  ['misspells a name', 'ReferenceError'],
])('a program that %s is told so', async (name, text) => {
  expect(await feedbackAfter(count, count.wrong[name])).toContain(text);
});
