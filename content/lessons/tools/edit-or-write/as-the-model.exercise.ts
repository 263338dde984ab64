import { defineExercise, met, move, unmet, type Attempt } from '#course';
import {
  hasPackage,
  hasVersion,
  isTidy,
  keptHealth,
  MAIN,
  PACKAGE,
  SCENARIO,
  THREE_JOBS,
  tidied,
  UNTIDY,
  VERSION,
} from './jobs.ts';

const BUDGET = 220;
const BLIND = `Without reading ${MAIN}, change FastAPI() to FastAPI(title="Learnpath").`;

const blindEdit = move.call('Edit', {
  file_path: MAIN,
  old_string: 'FastAPI()',
  new_string: 'FastAPI(title="Learnpath")',
});
const read = move.call('Read', { file_path: MAIN });
const write = (file_path: string, content: string) => [
  move.call('Write', { file_path, content }),
  move.approve,
];

function missing(run: Attempt): string | undefined {
  if (!keptHealth(run)) return 'the `/health` endpoint has been lost';
  if (!hasVersion(run)) return 'there is no `/version` endpoint';
  if (!hasPackage(run)) return 'there is no empty `models/__init__.py`';
  return isTidy(run) ? undefined : '`main.py` still lacks a title or has unused imports';
}

export default defineExercise({
  ...SCENARIO,
  title: 'Do it yourself',
  tabs: ['files', 'decision', 'request'],
  prompt: THREE_JOBS,
  variants: {
    jobs: { label: 'The three jobs' },
    guarded: { label: 'Skip the Read: guard on', prompt: BLIND },
    unguarded: { label: 'Skip the Read: guard off', prompt: BLIND, requireRead: false },
  },

  goals: [
    {
      label: `All three jobs, in ≈ ${BUDGET} output tokens`,
      variant: 'jobs',
      check(run) {
        const [gap, { output }] = [missing(run), run.meter];
        if (!gap)
          return output <= BUDGET
            ? met(`You did all three for ≈ ${output} output tokens.`)
            : unmet(
                `The files are right, but you wrote ≈ ${output} tokens. Reset, and change \`main.py\` in fewer calls.`,
              );
        return run.stopped || !keptHealth(run) ? unmet(`Not yet: ${gap}.`) : undefined;
      },
    },
    {
      label: 'Be refused a blind Edit',
      variant: 'guarded',
      check({ calls }) {
        if (calls.some(({ result }) => result?.failure === 'not-read')) return met('');
        return calls[0]?.name === 'Read'
          ? unmet('You read the file first. Reset, and go straight to the Edit.')
          : undefined;
      },
    },
    {
      label: 'Get away with one',
      variant: 'unguarded',
      check(run) {
        if (run.calls[0]?.name === 'Read')
          return unmet('You read the file first. Reset, and go straight to the Edit.');
        return run.succeeded('Edit').length > 0
          ? met('With the guard off, the blind Edit went through.')
          : undefined;
      },
    },
  ],
  hints: [
    'Jobs 1 and 3 are both in `main.py`, and between them they change most of it.',
    'Read `main.py`, copy it from the Files tab into one Write, and make your changes there.',
    'For the empty file, leave `content` blank.',
  ],
  solution: {
    explanation: 'One Write covers both jobs in `main.py`.',
    moves: [
      read,
      ...write(MAIN, tidied(UNTIDY) + VERSION),
      ...write(PACKAGE, ''),
      move.variant('guarded'),
      blindEdit,
      move.variant('unguarded'),
      blindEdit,
      move.approve,
    ],
  },
  wrong: {
    'writes only the new part': [read, ...write(MAIN, VERSION)],
    'writes the file over and over': [
      read,
      ...write(MAIN, UNTIDY + VERSION),
      ...write(MAIN, tidied(UNTIDY)),
      ...write(MAIN, tidied(UNTIDY) + VERSION),
      ...write(PACKAGE, ''),
    ],
  },
});
