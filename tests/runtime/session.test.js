import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { checkExercise } from '../../src/course/exercise/schema.ts';
import { compareRoutes } from '../../src/course/grading/route.ts';
import { call } from '../../src/models/scripted/script.ts';
import { applyDelta, emptyJournal } from '../../src/runtime/journal.ts';
import { sessionWith } from '../support/session.js';
import home from '../../content/home.exercise.ts';

const appending = {
  settings: { permissions: { allow: ['Bash'] } },
  *script() {
    for (const word of ['one', 'two']) yield* call('Bash', { command: `echo ${word} >> log` });
    return 'Done.';
  },
};

test('Back restores files, directory and read state together', async () => {
  const session = await sessionWith({ mode: 'bypassPermissions', files: { 'd/a': 'old' } });
  await session.call('Read', { file_path: 'd/a' });
  await session.call('Bash', { command: 'cd d && echo new > a' });
  await session.do(move.back, move.back);
  expect(session.file('d/a')).toBe('old');
  expect(
    (await session.call('Edit', { file_path: 'd/a', old_string: 'old', new_string: 'x' })).failure,
  ).toBe('not-read');
});

test('Back ends background jobs', async () => {
  const session = await sessionWith({ mode: 'bypassPermissions' });
  await session.call('Bash', { command: 'sleep 30; touch late', run_in_background: true });
  await session.call('LS', { path: '.' });
  await session.do(move.back);
  await session.call('Bash', { command: 'sleep 60' });
  expect(session.file('late')).toBeUndefined();
});

test('a new session carries on from the page’s copy, to the same events, and runs no tool twice', async () => {
  const whole = await sessionWith(appending);
  await whole.do(move.finish);

  const first = await sessionWith(appending);
  const journal = emptyJournal();
  for (const next of [move.step, move.step, move.step, move.back, move.step]) {
    await first.do(next);
    applyDelta(journal, structuredClone((await first.update()).delta));
  }
  const current = { variant: 'main', driver: 'scripted' };
  const second = await sessionWith(appending);
  await second.restore({ ...current, journal });
  await second.do(move.finish);
  expect(second.file('log')).toBe('one\ntwo\n');
  expect(second.run.journal.events).toEqual(whole.run.journal.events);
});

test('a script reacts to a rule that is added in mid-run', async () => {
  const session = await sessionWith(appending);
  await session.do(
    move.step,
    move.step,
    move.settings({ permissions: { deny: ['Bash(echo *)'] } }),
    move.finish,
  );
  expect(session.file('log')).toBe('one\n');
  expect(session.attempts[0].reply).toMatch(/denied.*unfinished/s);
});

test.each([
  [{ tools: ['Reed'] }, /one of .*Read, Edit/],
  [{ workspace: 'nowhere' }, /no content\/workspaces\/nowhere/],
  [{ goals: [] }, /goals/],
  [{ wrong: {} }, /at least one/],
  [{ hint: 'x' }, /Unrecognized key/],
  [{ script: undefined }, /needs a script/],
])('a mistake in an exercise names the file: %j', (mistake, why) => {
  const check = () =>
    checkExercise('content/lessons/a/b/c.exercise.ts', { ...home, ...mistake }, ['learnpath']);
  expect(check).toThrow('content/lessons/a/b/c.exercise.ts');
  expect(check).toThrow(why);
});

test('routes are compared by what was added and left out', () => {
  expect(compareRoutes(['Read', 'Read', 'Write'], ['Read', 'Edit'])).toContain(
    'It added 1 Read call, 1 Write call and left out 1 Edit call.',
  );
  expect(compareRoutes(['Read'], ['Read'])).toContain('same route');
});
