import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../src/course/catalogue.ts';
import { checkExercise } from '../../src/course/exercise-schema.ts';
import { driversOf, scenarioOf, variantsOf } from '../../src/course/exercise.ts';
import { move, perform } from '../../src/course/moves.ts';
import { nodePlatform, workspaceNames } from '../../src/course/node-platform.ts';
import { Session } from '../../src/course/session.ts';

const exercises = await Promise.all(
  [...EXERCISES].map(async ([id, { file, load }]) => [
    id,
    checkExercise(file, await load(), workspaceNames()),
  ]),
);

async function after(exercise, moves, inspect) {
  const session = await Session.open(exercise, nodePlatform);
  try {
    await perform(session, moves);
    return await inspect(session);
  } finally {
    session.close();
  }
}

const missedGoals = (exercise, moves) =>
  after(exercise, moves, async (session) =>
    (await session.update()).goals.filter(({ verdict }) => !verdict?.met),
  );

describe.each(exercises)('%s', (_id, exercise) => {
  test('its solution meets every goal', async () => {
    expect(await missedGoals(exercise, exercise.solution.moves)).toEqual([]);
  });

  test('its untouched start does not', async () => {
    expect(await missedGoals(exercise, [])).not.toEqual([]);
  });

  test.each(Object.entries(exercise.wrong))(
    'a wrong attempt is told why: %s',
    async (_name, moves) => {
      const missed = await missedGoals(exercise, moves);
      expect(missed.filter(({ verdict }) => verdict?.feedback)).not.toEqual([]);
    },
  );

  const scripted = variantsOf(exercise).filter((variant) =>
    driversOf(scenarioOf(exercise, variant)).includes('scripted'),
  );

  test.each(scripted)(
    'the script of "%s" copes with every prompt being rejected',
    async (variant) => {
      const stop = await after(
        exercise,
        [move.variant(variant), move.driver('scripted'), move.play],
        async (session) => {
          while (session.run.waiting.for === 'approval')
            await perform(session, [move.reject('No.'), move.play]);
          await session.update();
          return session.run.journal.events.findLast(({ type }) => type === 'stop');
        },
      );
      expect(stop).toMatchObject({ reason: 'finished' });
    },
  );
});
