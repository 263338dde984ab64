import {
  call,
  defineExercise,
  linesOf,
  move,
  outcome,
  predict,
  together,
  type Script,
} from '#course';

const QUESTION = 'Which modules have a HACK comment, and what is each one for?';

const search: Script = function* () {
  const paths = linesOf(yield* call('Grep', { pattern: 'HACK', glob: '*.py' }));
  if (paths.length === 0) return 'No file has one.';
  const files = yield* together(paths.map((file_path) => ({ name: 'Read', input: { file_path } })));
  return files
    .map(
      ({ output }, index) =>
        `${paths[index]}: ${/"""(.*?)"""/.exec(output)?.[1] ?? 'no description'}`,
    )
    .join('\n');
};

export default defineExercise({
  title: 'Inline or delegated?',
  workspace: 'shop',
  tools: ['Agent', 'Grep', 'Read', 'Write', 'TaskOutput'],
  tabs: ['sequence', 'request'],
  drivers: ['scripted', 'you'],
  compare: true,
  prompt: QUESTION,
  script: search,
  variants: {
    inline: { label: 'Inline' },
    delegated: {
      label: 'Delegated',
      subagentScript: search,
      *script() {
        const input = {
          description: 'Find the hacks',
          prompt: QUESTION,
          subagent_type: 'Explore',
        };
        return (yield* call('Agent', input, {
          note: 'The next step runs the whole of the subagent’s loop.',
        })).output;
      },
      predictions: [
        {
          id: 'sees',
          question:
            'The subagent will read several files. How much of them will the main agent see?',
          options: ['All of them', 'Only the answer'],
          answer: ({ stopped, calls }) =>
            stopped
              ? calls.some(({ result }) => result?.output.includes('import '))
                ? 'All of them'
                : 'Only the answer'
              : undefined,
          because: () => 'The indented steps were in the subagent’s context, which ended with it.',
        },
      ],
    },
  },

  goals: [
    {
      label: 'Search inline',
      variant: 'inline',
      check: (run) =>
        outcome(
          run,
          run.reply && run.succeeded('Read').length > 0,
          `Inline, results took ≈ ${run.meter.context.results} tokens of the main context.`,
          'The run read no file. Reset it.',
        ),
    },
    predict('Predict', { variant: 'delegated' }),
    {
      label: 'Delegate it',
      variant: 'delegated',
      check: (run) =>
        outcome(
          run,
          run.reply && run.succeeded('Agent').length > 0,
          `Delegated, they took ≈ ${run.meter.context.results}.`,
          'No subagent ran. Reset it.',
        ),
    },
  ],
  hints: ['Play each variant to its end. The comparison appears below the sandbox.'],
  solution: {
    explanation: 'Run both, and compare the final contexts.',
    moves: [move.finish, move.variant('delegated'), move.predicting({ sees: 'Only the answer' })],
  },
  wrong: { 'does not predict': [move.variant('delegated'), move.finish] },
});
