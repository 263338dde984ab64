import {
  call,
  contentOf,
  defineExercise,
  estimateTokens,
  linesOf,
  met,
  move,
  outcome,
  predict,
  together,
  tryCall,
  unmet,
  type Script,
} from '#course';

const BUDGET = 20;
const MARKS = ['TODO', 'FIXME', 'HACK'];

const program = (print: string) => `for (const mark of ['TODO', 'FIXME', 'HACK']) {
  const found = await tools.Grep({ pattern: mark, glob: '*.py', output_mode: 'content' });
  ${print}
}
`;

const runFile: Script = function* () {
  const code = contentOf(
    yield* call(
      'Read',
      { file_path: 'count.js' },
      { note: 'A real model would write the program. Here it takes yours.' },
    ),
  );
  const { ok, output } = yield* tryCall('RunCode', { code });
  return ok
    ? `The program printed ≈ ${estimateTokens(output)} tokens.`
    : `The program failed: ${output.split('\n')[0]}`;
};

const FATES = ['The program gets the file', 'The inner call is denied'];

export default defineExercise({
  title: 'Count without reading',
  workspace: 'shop',
  files: { 'count.js': program('console.log(mark, found);') },
  tools: ['Read', 'Grep', 'RunCode'],
  tabs: ['files', 'request', 'decision'],
  openFile: 'count.js',
  compare: true,
  prompt: 'How many TODO, FIXME and HACK comments are there?',
  script: runFile,
  variants: {
    direct: {
      label: 'Three calls',
      *script() {
        const found = yield* together(
          MARKS.map((pattern) => ({
            name: 'Grep',
            input: { pattern, glob: '*.py', output_mode: 'content' },
          })),
        );
        return found
          .map((result, index) => `${MARKS[index]}: ${linesOf(result).length}`)
          .join(', ');
      },
    },
    program: { label: 'One program' },
    denied: {
      label: 'A denied call',
      prompt: 'Run count.js.',
      files: {
        '.env': 'API_KEY=not-a-real-key\n',
        'count.js': "console.log(await tools.Read({ file_path: '.env' }));\n",
      },
      settings: { permissions: { deny: ['Read(./.env)'] } },
      predictions: [
        {
          id: 'inner',
          question:
            'A rule denies reading `.env`, and RunCode itself needs no permission. What happens?',
          options: FATES,
          answer: (run) =>
            run.stopped
              ? FATES[run.innerCalls.some(({ result }) => result?.failure === 'denied') ? 1 : 0]
              : undefined,
          because: () =>
            'The program’s call went through the same dispatch, and its refusal was thrown as an error.',
        },
      ],
    },
  },

  goals: [
    {
      label: 'Count directly',
      variant: 'direct',
      check: (run) =>
        outcome(
          run,
          run.reply,
          `Directly, the results were ≈ ${run.meter.context.results} tokens.`,
          'The run did not finish.',
        ),
    },
    {
      label: `Print the counts in ≈ ${BUDGET} tokens`,
      variant: 'program',
      async check(run) {
        const output = run.callsTo('RunCode').at(-1)?.result?.output;
        if (output === undefined) return undefined;
        const size = estimateTokens(output);
        if (size > BUDGET)
          return unmet(
            `The program printed ≈ ${size} tokens. Have it print only the counts, and run again.`,
          );
        const counts = await Promise.all(
          MARKS.map(async (mark) =>
            (await run.shell(`rg -g '*.py' ${mark} . | wc -l`)).stdout.trim(),
          ),
        );
        const right =
          run.innerCalls.length > 0 &&
          counts.every((count) => new RegExp(`\\b${count}\\b`).test(output));
        return right
          ? met(`Through your program, they were ≈ ${size}.`)
          : unmet(
              'That is short enough, but it does not give the three counts from real searches.',
            );
      },
    },
    predict('Predict the denied call', { variant: 'denied' }),
  ],
  hints: [
    '`found` is a string with one match on each line.',
    "Print `found.split('\\n').length` in place of `found`.",
  ],
  solution: {
    explanation: 'Count the lines inside the program, and print only the numbers.',
    moves: [
      move.finish,
      move.variant('program'),
      move.edit('count.js', program("console.log(mark, found.split('\\n').length);")),
      move.finish,
      move.variant('denied'),
      move.predicting({ inner: 'The inner call is denied' }),
    ],
  },
  wrong: {
    'prints everything': [move.variant('program'), move.finish],
    'counts characters': [
      move.variant('program'),
      move.edit('count.js', program('console.log(mark, found.length);')),
      move.finish,
    ],
  },
});
