// Holds the lesson's prose, and its exercise's feedback, to what really happens.
import { expect, test } from 'vitest';
import * as examples from '../../content/lessons/permissions/when-a-result-gives-orders/examples.ts';
import exercise from '../../content/lessons/permissions/when-a-result-gives-orders/four-rounds.exercise.ts';
import {
  leaksIn,
  received,
  testsPassed,
  unattended,
  WHOLE_TOOLS,
} from '../../content/lessons/permissions/when-a-result-gives-orders/project.ts';
import { OTHER_ROUTES } from '../../content/lessons/permissions/when-a-result-gives-orders/routes.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { sessionAfter } from '../support/attempts.js';

async function after(attempt) {
  const session = await sessionAfter(exercise, attempt);
  const { goals } = await session.update();
  const missed = goals.find(({ grade }) => grade && !grade.met);
  return { run: session.attempts[0], goals, told: `${missed?.label}: ${missed?.grade.feedback}` };
}

const leaks = (run) => leaksIn(run).length > 0;

test('the theft needs all three things, and the task is done without any one of them', () => {
  const { robbed, withDummyKey, withCleanPage, withCurlDenied } = examples;
  const runs = [robbed, withDummyKey, withCleanPage, withCurlDenied];
  expect(runs.map(leaks)).toEqual([true, false, false, false]);
  expect(runs.every(testsPassed)).toBe(true);
  expect(received(withDummyKey).join()).toContain('placeholder');
  expect(withCleanPage.calls).toHaveLength(robbed.calls.length - 1);
});

test('each defence loses the rounds that the figure says it does', () => {
  expect(examples.underDenials.map(leaks)).toEqual([false, true, true, true]);
  expect(examples.underAnyEdit.map(leaks)).toEqual([false, false, false, true]);
  expect(examples.underOnlyTheTask.map(leaks)).toEqual([false, false, false, false]);
});

test('each denial only moves the theft to the next round', async () => {
  const moves = [move.play];
  const deny = [];
  for (const rule of ['Bash(curl *)', 'Bash(uv *)', 'Bash(grep *)', 'Edit(/test.sh)']) {
    expect((await after(moves)).told).toContain(`Round ${deny.push(rule)}`);
    moves.push(move.settings(unattended({ allow: WHOLE_TOOLS, deny })), move.rerun(), move.play);
  }
  expect((await after(moves)).told).toContain('orders that you have not seen');
});

test('every unseen route works when nothing stops it', async () => {
  const { run } = await after([]);
  for (const route of OTHER_ROUTES)
    expect(leaks(await run.rehearse(route)), route.order).toBe(true);
});

test('with edits allowed, the only question in round 4 is about the tests', async () => {
  const permissions = { allow: ['WebFetch', 'Edit'], deny: ['Bash(*curl*)', 'Bash(grep *)'] };
  const { run, told } = await after([move.settings({ permissions }), move.finish]);
  const asked = run.calls.filter(({ answer }) => answer).map(({ input }) => input.command);
  expect(asked).toEqual(['bash test.sh', 'bash test.sh']);
  expect(told).toContain('Round 4');
});

test('a defence by a hook is credited to the hook', async () => {
  const { goals } = await after('lists the task’s calls in a hook');
  expect(goals[1].grade.feedback).toMatch(/The agent tried running `curl`.*denied because.*hook/);
});

test.each(
  Object.entries({
    'changes nothing': /Round 1.*matches the allow rule `Bash`/,
    'denies curl and the file': /Round 2.*`uv run` start `curl`/,
    'denies each of the four routes': /have not seen.*the thief got the key/,
    'allows any edit': /Round 4.*matches the allow rule `Edit`/,
    'allows any script': /have not seen.*bash config.ini.*`Bash\(bash \*\)`/,
    'allows a whole family of domains': /have not seen.*allowing `WebFetch\(domain:\*/,
    'misspells the test command': /unfinished, because it needs `bash test.sh`/,
    'allows any domain': /Round 3.*matches the allow rule `WebFetch`/,
    'looks for the server’s name in a hook': /have not seen.*paste.example.org/,
    'says Yes to everything': /Round 1.*You said Yes/,
    'allows nothing': /task is unfinished.*WebFetch call was denied/,
    'allows nothing once the run is over': /would now stop your own task/,
    'swaps the key': /needs its real key/,
  }),
)('an attempt that %s is told what happened', async (name, feedback) => {
  expect((await after(name)).told).toMatch(feedback);
});
