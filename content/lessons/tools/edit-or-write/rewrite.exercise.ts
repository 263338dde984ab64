import {
  call,
  contentOf,
  defineExercise,
  Halt,
  met,
  move,
  unmet,
  type Attempt,
  type Goal,
  type Steps,
} from '#course';
import { faultInApp, isTidy } from './grade-app.ts';
import { MAIN, SCENARIO, tidied, TIDYING, UNTIDY, whyNotTidy } from './jobs.ts';

function* readMain(): Steps<string> {
  const source = contentOf(yield* call('Read', { file_path: MAIN }));
  const obstacle = whyNotTidy(source);
  if (obstacle) throw new Halt(obstacle);
  return source;
}

function sourceReadBy(run: Attempt): string | undefined {
  const result = run.succeeded('Read')[0]?.result;
  return result && contentOf(result);
}

/** `calls` is how many calls the script makes when it gets to its end. */
const runsToItsEnd = (variant: string, name: string, calls: number): Goal => ({
  label: `Run “${name}” to its end`,
  variant,
  async check(run, others) {
    if (!run.stopped) return undefined;
    const praise = met(`“${name}” took ≈ ${run.meter.output} output tokens.`);
    if (run.driver === 'live') return (await faultInApp(run, [isTidy])) ?? praise;

    if (run.succeeded('Read', 'Edit', 'Write').length < calls || !run.reply)
      return unmet(
        'This run stopped before it had done the job, so its numbers cannot be compared. Press Reset, and run it again.',
      );
    const sources = others.filter(({ driver }) => driver === 'scripted').map(sourceReadBy);
    if (sources.some((source) => source !== undefined && source !== sourceReadBy(run)))
      return unmet(
        'The two runs started from different versions of `main.py`, so their numbers cannot be compared. Make the same edit in both and run them again, or press Reset in the one that you edited.',
      );
    return praise;
  },
});

const PADDING = '# A line that the job does not touch.\n'.repeat(30);
const runAgainOnLongerFile = [
  move.finish,
  move.edit(MAIN, tidied(UNTIDY) + PADDING),
  move.rerun(),
  move.finish,
];

export default defineExercise({
  ...SCENARIO,
  title: 'Do one job with Edit, then with Write',
  mode: 'acceptEdits',
  tabs: ['files', 'request'],
  compare: ['calls', 'requests', 'output'],
  prompt: 'In main.py, add a docstring and the app’s metadata, and drop the unused imports.',
  variants: {
    edits: {
      label: 'Chained Edits',
      *script() {
        yield* readMain();
        for (const [old_string, new_string] of TIDYING)
          yield* call('Edit', { file_path: MAIN, old_string, new_string });
        return 'Done.';
      },
    },
    write: {
      label: 'One Write',
      *script() {
        yield* call('Write', { file_path: MAIN, content: tidied(yield* readMain()) });
        return 'Done.';
      },
    },
  },
  goals: [
    runsToItsEnd('edits', 'Chained Edits', 1 + TIDYING.length),
    runsToItsEnd('write', 'One Write', 2),
  ],
  hints: [
    'Press Play. Then choose “One Write”, and press Play again. A table below the exercise compares the two runs.',
  ],
  solution: {
    explanation:
      'Run both versions, and compare their output tokens. The file is short and much of it changes, so one Write costs less than three Edits.',
    moves: [move.finish, move.variant('write'), move.finish],
  },
  right: {
    'adds thirty lines to both, and runs them again': [
      ...runAgainOnLongerFile,
      move.variant('write'),
      ...runAgainOnLongerFile,
    ],
  },
  wrong: {
    'removes what the edits look for': [move.edit(MAIN, 'app = None\n'), move.finish],
    'adds thirty lines to only one': [move.finish, move.variant('write'), ...runAgainOnLongerFile],
  },
});
