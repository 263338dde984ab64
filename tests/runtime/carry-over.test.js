import { expect, onTestFinished, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';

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
