import { expect, onTestFinished, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { call } from '../../src/models/scripted/script.ts';
import { sessionWith } from '../support/session.js';

async function open(exercise, ...moves) {
  const session = await ExerciseSession.open(exercise, nodePlatform);
  onTestFinished(() => session.close());
  await perform(session, moves);
  return session;
}

const terminal = (line) => ({ type: 'terminal', line });

test('a commit in the learner’s own project has the real date', async () => {
  const before = Math.floor(Date.now() / 1000);
  const { run } = await open(
    playground,
    move.variant('own'),
    terminal('git init -q && touch a && git add a && git commit -qm One'),
    terminal('git log --format=%at'),
  );
  const seconds = Number(run.journal.events.at(-1).output);
  expect(seconds).toBeGreaterThanOrEqual(before);
  expect(seconds).toBeLessThanOrEqual(Date.now() / 1000);
});

const filesOf = ({ run }) => run.workspace.files.list(run.plan.root);
const promptsOf = ({ run }) =>
  run.journal.events.filter(({ type }) => type === 'prompt').map(({ text }) => text);

test('each driver keeps its conversation, and the files follow the learner', async () => {
  const session = await open(
    playground,
    move.driver('you'),
    move.tell('Hello.'),
    terminal('touch first'),
    move.driver('scripted'),
    terminal('mv first second'),
    move.driver('you'),
  );
  expect(promptsOf(session)).toEqual(['Hello.']);
  expect(filesOf(session)).toContain('second');
  expect(filesOf(session)).not.toContain('first');
});

test.each([move.driver('you'), { type: 'restart', tools: ['Read'] }])(
  'after %j, Reset still restores the sample',
  async (action) => {
    const session = await open(playground, terminal('rm README.md'), action);
    expect(filesOf(session)).not.toContain('README.md');
    await session.act({ type: 'reset' });
    expect(filesOf(session)).toContain('README.md');
  },
);

test('a variant has its newest files, whichever driver the learner comes back with', async () => {
  const session = await open(
    playground,
    move.edit('mine', 'Typed'),
    move.variant('slugs'),
    move.driver('you'),
    move.variant('learnpath'),
  );
  expect(filesOf(session)).toContain('mine');
});

test('editing the prompt undoes what the model did, and not what came before it', async () => {
  const session = await open(
    playground,
    terminal('touch before'),
    move.tell('touch after'),
    move.finish,
    move.rerun('ls'),
  );
  expect(filesOf(session)).toContain('before');
  expect(filesOf(session)).not.toContain('after');
});

test('running again keeps the learner’s edits, but not in a file that the agent created', async () => {
  const session = await sessionWith({
    *script() {
      yield* call('Write', { file_path: 'made', content: 'By the agent' });
      return 'Done.';
    },
  });
  await session.do(move.finish, move.edit('made', 'Changed'), move.edit('mine', 'Typed'));
  await session.do(move.rerun(), move.finish);
  expect([session.file('made'), session.file('mine')]).toEqual(['By the agent', 'Typed']);
  expect(session.attempts[0].reply).toBe('Done.');
});

test.each([
  ['adds lines after', 'one\nTWO\nthree\nfour\n', 'one\ntwo\nthree\nfour\n'],
  ['changes the line before', 'first\nTWO\nthree\n', 'first\ntwo\nthree\n'],
  ['removes the line after', 'one\nTWO\n', 'one\ntwo\n'],
  ['changes the same line as', 'one\n2\nthree\n', 'one\n2\nthree\n'],
])('"Run again" keeps only the learner’s edit, if it %s the agent’s', async (_how, typed, kept) => {
  const session = await sessionWith({
    files: { 'a.txt': 'one\ntwo\nthree\n' },
    *script() {
      yield* call('Bash', { command: 'sed -i s/two/TWO/ a.txt' });
      return 'Done.';
    },
  });
  await session.do(move.finish, move.edit('a.txt', typed), move.rerun());
  expect(session.file('a.txt')).toBe(kept);
});
