import { expect, test } from 'vitest';
import loop from '../../content/lessons/harness/the-loop/loop.workbench.ts';
import { Random } from '../../src/course/workbench/random.ts';
import { runCheck, runChecks } from '../../src/course/workbench/run-checks.ts';
import { EARLIER_CHECKS, labelsOf } from '../../src/course/workbench/workbench.ts';
import { changed, createMachine, failureOf } from '../support/workbench.js';

const options = { createMachine, seed: 1 };
const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

test('a failure shows the exchange that went wrong, and later checks are skipped', async () => {
  const source = changed(loop.reference, [
    'of calls)',
    'of calls.slice(0, -1).concat(calls.length > 1 ? [] : calls))',
  ]);
  const results = await runChecks(loop, source, options);
  expect(results.map(({ label }) => label)).toEqual(labelsOf(loop));
  const failed = results.findIndex(({ status }) => status === 'failed');
  expect(new Set(results.slice(failed + 1).map(({ status }) => status))).toEqual(
    new Set(['skipped']),
  );

  const { evidence, says } = results[failed].failure;
  const kinds = [...new Set(evidence.map(({ kind }) => kind))];
  expect(kinds).toEqual(['model', 'result', 'missing', 'failure', 'terminal']);
  const [id] = /toolu_\w+/.exec(says);
  expect(evidence).toContainEqual({ kind: 'missing', title: `nothing for ${id}` });
});

test.each([
  ['a syntax error', 'const = 1;', /could not start/],
  ['an uncaught error', 'null.length;', /ended with an error: `TypeError/],
  ['an endless loop', 'while (true) {}', /./],
])('%s fails the first check, and points at its line', async (_, line, says) => {
  const source = changed(loop.reference, ['const task =', `${line}\nconst task =`]);
  expect(await failureOf(loop, source)).toMatchObject({
    label: loop.checks[0].label,
    says: expect.stringMatching(says),
    line: lineOf(source, line),
  });
});

test('a program that sends nothing is told so', async () => {
  expect((await failureOf(loop, '')).says).toContain('without sending a request');
});

test('a program cannot reach any address but the API that it is given', async () => {
  const source = changed(loop.reference, ['${BASE_URL}/v1', 'https://elsewhere.test/v1']);
  expect((await failureOf(loop, source)).says).toContain('process.env.ANTHROPIC_BASE_URL');
});

test('a rejected request fails the check even if the program catches it and carries on', async () => {
  const source = `await fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST' });\n${loop.reference}`;
  expect((await failureOf(loop, source)).says).toContain('x-api-key');
});

test('breaking an earlier step is reported under the last row, by the name of its check', async () => {
  const source = changed(loop.reference, [': ${await http.text()}', '']);
  expect(await failureOf(loop, source)).toMatchObject({
    label: EARLIER_CHECKS,
    says: expect.stringContaining(loop.earlierChecks.at(-1).label),
  });
});

test('a seed fixes every id and value, and another seed changes them', async () => {
  const runWith = async (seed) =>
    (await runCheck(loop.checks[0], loop.reference, { createMachine, seed })).run;
  const [first, again, other] = [await runWith(1), await runWith(1), await runWith(2)];
  expect(again).toEqual(first);
  expect(other.task).not.toBe(first.task);
  expect(other.exchanges[0].response.body).not.toBe(first.exchanges[0].response.body);
});

test('a fault in a check itself is thrown, and is not blamed on the learner', async () => {
  const check = { label: 'Broken', test: ({ runAgent }) => runAgent({ model: () => null.reply }) };
  await expect(runCheck(check, loop.reference, options)).rejects.toThrow(TypeError);
});

test('no random name is part of another', () => {
  const random = new Random('seed');
  const names = Array.from({ length: 300 }, () => random.name());
  for (const name of names) expect(names.filter((other) => other.includes(name))).toEqual([name]);
});
