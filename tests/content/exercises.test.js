import { globSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { EXERCISES } from '../../src/course/exercise/catalogue.ts';
import { scenarioOf, variantsOf } from '../../src/course/exercise/exercise.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { checkExercise } from '../../src/course/exercise/schema.ts';
import { nodePlatform, workspaceNames } from '../../src/course/node-platform.ts';
import { WORKBENCHES } from '../../src/course/workbench/catalogue.ts';
import { driversOf } from '../../src/runtime/scenario.ts';
import { storeEvent } from '../../src/storage/events/convert.ts';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { MISSING_WHEELS } from '../../src/workspace/python/missing.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';

const exercises = await Promise.all(
  [...EXERCISES].map(async ([id, { file, load }]) => [
    id,
    checkExercise(file, await load(), workspaceNames()),
  ]),
).then((all) => all.filter(([, { goals }]) => goals.length > 0));

async function after(exercise, moves, inspect) {
  const session = await ExerciseSession.open(exercise, nodePlatform);
  try {
    await perform(session, moves);
    return await inspect(session);
  } finally {
    session.close();
  }
}

const missedIn = async (session) =>
  (await session.update()).goals.filter(({ grade }) => !grade?.met);
const missedGoals = (exercise, moves) => after(exercise, moves, missedIn);

/** Some answers need Python to check them, even in an exercise whose solution does not. */
async function checkedMisses(exercise, moves, skip) {
  const missed = await missedGoals(exercise, moves);
  const unchecked = missed.filter(({ grade }) => grade?.unchecked);
  skip(unchecked.length > 0 && !hasWheels(), MISSING_WHEELS);
  expect(unchecked).toEqual([]);
  return missed;
}

const scenariosOf = (exercise) => variantsOf(exercise).map((id) => scenarioOf(exercise, id));

const isInLesson = (id) => id.includes('/');

/** Whether the learner can play the model or rewrite the message, or has to edit a file. */
const invitesWriting = (exercise) =>
  exercise.solution.moves.some(({ type }) => type === 'edit') ||
  scenariosOf(exercise).some(
    (scenario) => scenario.promptEditable || driversOf(scenario).includes('you'),
  );

test.each(exercises.filter(([id, exercise]) => isInLesson(id) && invitesWriting(exercise)))(
  '%s has three other right answers, and three wrong ones',
  (_id, { solution, right = {}, wrong }) => {
    const distinct = (attempts) => new Set(attempts.map((moves) => JSON.stringify(moves))).size;
    expect(distinct([solution.moves, ...Object.values(right)])).toBeGreaterThanOrEqual(4);
    expect(distinct(Object.values(wrong))).toBeGreaterThanOrEqual(3);
  },
);

test('every lesson embeds its exercises and workbenches, and has one that is required', () => {
  const lessons = globSync('content/lessons/*/*/index.mdx');
  expect(lessons.length).toBeGreaterThanOrEqual(33);
  for (const file of lessons) {
    const folder = file.replace(/^content\/lessons\/|index\.mdx$/g, '');
    const own = [...exercises, ...WORKBENCHES].filter(([id]) => id.startsWith(folder));
    const source = readFileSync(file, 'utf8');
    const embedded = [...source.matchAll(/<(?:Exercise|Workbench) name="(.*?)"/g)];
    expect(embedded.map(([, name]) => folder + name).sort()).toEqual(own.map(([id]) => id).sort());
    expect(
      own.some(([, { optional }]) => !optional),
      file,
    ).toBe(true);
  }
});

describe.each(exercises)('%s', (_id, exercise) => {
  beforeEach(({ skip }) => skip(Boolean(exercise.python) && !hasWheels(), MISSING_WHEELS));

  test('its solution meets every goal, and can be saved without loss', () =>
    after(exercise, exercise.solution.moves, async (session) => {
      expect(await missedIn(session)).toEqual([]);
      const events = session.attempts.flatMap((attempt) => attempt.events);
      const stored = JSON.parse(JSON.stringify(events.map(storeEvent)));
      expect(stored.map(savedRunReader.readEvent)).toEqual(events);
    }));

  test.for(Object.entries(exercise.right ?? {}))(
    'another right answer meets every goal: %s',
    async ([, moves], { skip }) => {
      expect(await checkedMisses(exercise, moves, skip)).toEqual([]);
    },
  );

  test('its untouched start does not', async () => {
    expect(await missedGoals(exercise, [])).not.toEqual([]);
  });

  test.for(Object.entries(exercise.wrong))(
    'a wrong attempt is told why: %s',
    async ([, moves], { skip }) => {
      const missed = await checkedMisses(exercise, moves, skip);
      expect(missed.filter(({ grade }) => grade?.feedback && !grade.interim)).not.toEqual([]);
    },
  );

  const scripted = variantsOf(exercise).filter((variant) =>
    driversOf(scenarioOf(exercise, variant)).includes('scripted'),
  );

  const reasons = scripted.flatMap((variant) =>
    (scenarioOf(exercise, variant).reasons ?? []).map((reason) => ({ variant, ...reason })),
  );

  test.each(reasons)(
    'the script acts on the reason $text',
    ({ variant, text, tool, file, command }) =>
      after(exercise, [move.variant(variant)], async (session) => {
        // A plan comes up for approval only in plan mode, which the learner may have to choose.
        if (tool === 'ExitPlanMode') await perform(session, [move.mode('plan')]);
        await perform(session, [move.play]);
        const { calls } = session.run.conversation;
        const isOffered = ({ name, input }) =>
          name === tool &&
          (!file || input.file_path === file) &&
          (!command || input.command === command);
        while (session.run.waiting.for === 'approval' && !isOffered(calls.at(-1)))
          await perform(session, [move.approve, move.play]);
        expect(session.run.waiting.for).toBe('approval');

        const callsBefore = calls.length;
        await perform(session, [move.reject(text), move.finish]);
        expect(calls.length).toBeGreaterThan(callsBefore);
      }),
  );

  test.each(scripted)(
    'the script of "%s" copes with every prompt being rejected',
    async (variant) => {
      const stop = await after(
        exercise,
        [move.variant(variant), move.driver('scripted'), move.play],
        async (session) => {
          while (session.run.waiting.for !== 'prompt')
            await perform(session, [move.reject('No.'), move.choose(), move.play]);
          await session.update();
          return session.run.journal.events.findLast(({ type }) => type === 'stop');
        },
      );
      expect(stop).toMatchObject({ reason: 'finished' });
    },
  );
});
