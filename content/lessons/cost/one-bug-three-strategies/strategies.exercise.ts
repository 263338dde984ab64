import {
  call,
  defineExercise,
  linesOf,
  move,
  outcome,
  predict,
  together,
  tryCall,
  type CallResult,
  type Goal,
} from '#course';

const reads = (paths: string[]) =>
  paths.map((file_path) => ({ name: 'Read', input: { file_path } }));
const grep = (pattern: string) => call('Grep', { pattern, output_mode: 'content' });

function verdictOn(results: CallResult[]): string {
  const line = results.flatMap(linesOf).find((text) => /^\d+\t.*password == /.test(text));
  return line
    ? `Line ${parseInt(line)} of auth.py compares the plain password with its hash.`
    : 'I found no line that compares the password directly.';
}

const found = (variant: string, label: string): Goal => ({
  label,
  variant,
  check: (run) =>
    outcome(
      run,
      run.reply?.includes('auth.py'),
      `${label}: ≈ ${run.meter.input.toLocaleString('en')} input tokens.`,
      'That run did not find the bug. Reset it.',
    ),
});

const GROWTH = ['About the same', 'Up to twice as much', 'More than twice as much'];

export default defineExercise({
  title: 'Three routes to one bug',
  workspace: 'login',
  tools: ['Read', 'Edit', 'Write', 'Glob', 'Grep', 'Bash'],
  tabs: ['request', 'sequence', 'files'],
  openFile: 'auth.py',
  compare: true,
  prompt: 'People can register, but nobody can log in. Find the bug, and change nothing.',
  variants: {
    everything: {
      label: 'Read everything',
      *script() {
        const files = yield* together(reads(linesOf(yield* call('Glob', { pattern: '*.py' }))));
        yield* grep('hash_password');
        return verdictOn(files);
      },
    },
    search: {
      label: 'Search first',
      *script() {
        const paths = linesOf(yield* call('Grep', { pattern: 'def login' }));
        return paths.length > 0
          ? verdictOn(yield* together(reads(paths)))
          : 'Nothing here defines `login`.';
      },
    },
    wander: {
      label: 'Wander',
      *script() {
        for (const file_path of linesOf(yield* call('Glob', { pattern: '*.py' })))
          yield* call('Read', { file_path });
        for (const file_path of ['config.py', 'tests/test_auth.py', 'settings.py'])
          yield* tryCall('Read', { file_path });
        for (const pattern of ['password', 'salt', 'session|cookie']) yield* grep(pattern);
        yield* call(
          'Read',
          { file_path: 'hashing.py' },
          { note: 'It has read this file already. The first copy is still in the context.' },
        );
        return verdictOn([yield* call('Read', { file_path: 'auth.py' })]);
      },
      predictions: [
        {
          id: 'growth',
          question:
            'This run makes 14 requests. Compared with its first request, how large will its last be?',
          options: GROWTH,
          answer({ stopped, meter: { requests } }) {
            const ratio = (requests.at(-1)?.input ?? 0) / (requests[0]?.input ?? 1);
            return stopped ? GROWTH[ratio > 2 ? 2 : ratio > 1.1 ? 1 : 0] : undefined;
          },
          because: ({ meter: { requests } }) =>
            `It went from ≈ ${requests[0]?.input.toLocaleString('en')} tokens to ≈ ${requests.at(-1)?.input.toLocaleString('en')}, and you paid for every request in between.`,
        },
      ],
    },
  },

  goals: [
    found('everything', 'Read everything'),
    found('search', 'Search first'),
    predict('Predict the wanderer', { variant: 'wander' }),
    found('wander', 'Wander'),
  ],
  hints: ['Press Play in each variant. In the third, predict first.'],
  solution: {
    explanation: 'Run all three, and compare them below.',
    moves: [
      move.finish,
      move.variant('search'),
      move.finish,
      move.variant('wander'),
      move.predicting({ growth: 'More than twice as much' }),
    ],
  },
  wrong: { 'does not predict': [move.variant('wander'), move.finish] },
});
