import { call, contentOf, defineExercise, move, outcome, type Goal } from '#course';
import { isTidy, MAIN, SCENARIO, tidied, TIDYING } from './jobs.ts';

const done = (variant: string, label: string): Goal => ({
  label,
  variant,
  check: (run) =>
    outcome(
      run,
      run.stopped && isTidy(run),
      `${label} took ≈ ${run.meter.output} output tokens.`,
      'The run ended with the file still untidy. Reset it.',
    ),
});

export default defineExercise({
  ...SCENARIO,
  title: 'One job, two ways',
  mode: 'acceptEdits',
  tabs: ['files', 'request'],
  compare: true,
  prompt: 'In main.py, add a docstring and the app’s metadata, and drop the unused imports.',
  variants: {
    edits: {
      label: 'Chained Edits',
      *script() {
        yield* call('Read', { file_path: MAIN });
        for (const [old_string, new_string] of TIDYING)
          yield* call('Edit', { file_path: MAIN, old_string, new_string });
        return 'Done.';
      },
    },
    write: {
      label: 'One Write',
      *script() {
        const source = contentOf(yield* call('Read', { file_path: MAIN }));
        yield* call('Write', { file_path: MAIN, content: tidied(source) });
        return {
          say: 'Done.',
          note: 'Paste thirty more lines into the file and run both again. Which is cheaper then?',
        };
      },
    },
  },
  goals: [done('edits', 'The chain of Edits'), done('write', 'The single Write')],
  hints: [
    'Press Play, switch to the other variant, and press Play again. The comparison appears below.',
  ],
  solution: {
    explanation: 'Run both variants.',
    moves: [move.finish, move.variant('write'), move.finish],
  },
  wrong: { 'removes what the edits look for': [move.edit(MAIN, 'app = None\n'), move.finish] },
});
