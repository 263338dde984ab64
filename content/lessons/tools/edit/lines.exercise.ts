import {
  call,
  contentOf,
  defineExercise,
  defineTool,
  move,
  outcome,
  predict,
  together,
  ToolFailure,
  z,
  type Attempt,
} from '#course';

const MAIN = 'src/learnpath/main.py';

const CHANGES = [
  [
    'app = FastAPI()',
    'app = FastAPI(\n    title="Learnpath",\n    description="Things to learn from",\n    version="0.1.0",\n)',
  ],
  ['    return {"status": "ok"}', '    return {"status": "healthy"}'],
] as const;

const replaceLine = defineTool({
  name: 'ReplaceLine',
  description: 'Replaces the line with this number.',
  category: 'custom',
  readOnly: false,
  input: z.strictObject({ file_path: z.literal(MAIN), line: z.int().positive(), text: z.string() }),
  access: ({ file_path }) => ({ kind: 'edit', path: file_path }),
  run({ file_path, line, text }, { workspace: { files, root } }) {
    const lines = files.readText(`${root}/${file_path}`).split('\n');
    if (line > lines.length) throw new ToolFailure('other', `There is no line ${line}.`);
    files.write(`${root}/${file_path}`, lines.with(line - 1, text).join('\n'));
    return { output: `Replaced line ${line}.`, summary: `line ${line}` };
  },
});

const bothLanded = (run: Attempt) =>
  CHANGES.every(
    ([before, after]) => run.file(MAIN)?.includes(after) && !run.file(MAIN)?.includes(before),
  );

export default defineExercise({
  title: 'Strings against line numbers',
  workspace: 'learnpath',
  mode: 'acceptEdits',
  tools: ['Read', 'Edit'],
  tabs: ['files', 'decision'],
  openFile: MAIN,
  prompt: 'Give the app a title, a description and a version, and make /health say "healthy".',
  variants: {
    strings: { label: 'By string' },
    numbers: {
      label: 'By line number',
      tools: ['Read', replaceLine],
      predictions: [
        {
          id: 'second',
          question:
            'Both line numbers will come from the same Read. What becomes of the second edit?',
          options: ['It works', 'It gives an error', 'It hits the wrong line'],
          answer: (run) =>
            !run.stopped
              ? undefined
              : bothLanded(run)
                ? 'It works'
                : run.succeeded('ReplaceLine').length === 2
                  ? 'It hits the wrong line'
                  : 'It gives an error',
          because: () =>
            'The first edit turns one line into five, so everything after it moves down by four.',
        },
      ],
    },
  },

  *script({ tools }) {
    const lines = contentOf(yield* call('Read', { file_path: MAIN })).split('\n');
    if (!CHANGES.every(([before]) => lines.includes(before)))
      return 'The lines that I meant to change are not there, so I changed nothing.';
    yield* together(
      CHANGES.map(([before, after]) =>
        tools.includes('Edit')
          ? { name: 'Edit', input: { file_path: MAIN, old_string: before, new_string: after } }
          : {
              name: 'ReplaceLine',
              input: { file_path: MAIN, line: lines.indexOf(before) + 1, text: after },
            },
      ),
      { note: 'Two edits in one response. They run in order. Watch the file.' },
    );
    return 'The tool reported success for both edits.';
  },

  goals: [
    {
      label: 'Make both edits by string',
      variant: 'strings',
      check: (run) =>
        outcome(
          run,
          bothLanded(run),
          'By string, the second edit found its line although it had moved.',
          'One of the edits is missing from the file. Reset, and run it again.',
        ),
    },
    predict('Predict the numbered version', { variant: 'numbers' }),
  ],
  hints: [
    'Play the first variant to its end. Then switch to “By line number”, and predict before you step.',
  ],
  solution: {
    explanation: 'Run both, and compare the files.',
    moves: [
      move.finish,
      move.variant('numbers'),
      move.predicting({ second: 'It hits the wrong line' }),
    ],
  },
  wrong: { 'does not predict': [move.finish, move.variant('numbers'), move.finish] },
});
