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

const resultsOf = (run: Attempt) =>
  run.callsTo('ReplaceLine').flatMap(({ result }) => result ?? []);

function fateOfSecondEdit(run: Attempt): string | undefined {
  const [, second] = resultsOf(run);
  if (!run.stopped || !second || second.failure === 'interrupted') return undefined;
  if (second.failure) return 'It gives an error';
  return bothLanded(run) ? 'It works' : 'It hits the wrong line';
}

export default defineExercise({
  title: 'Edit by string, then by line number',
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
            'The model will read the file once, and then ask for two edits by line number. The first adds lines near the top. What will happen to the second?',
          options: ['It works', 'It gives an error', 'It hits the wrong line'],
          answer: fateOfSecondEdit,
          because: (run) =>
            fateOfSecondEdit(run) === 'It hits the wrong line'
              ? 'The first edit turns one line into five, so every later line moves down by four. The second edit still uses the old number, and the tool cannot tell. Look at `main.py` in the Files tab: the new `return` has replaced a blank line further up, and the old `return` is still there.'
              : 'That is because the file was edited by hand. Press Reset to see what happens to the original file.',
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
      {
        note: 'This response holds two edits, and the harness runs them one after the other. Watch what they do to the file.',
      },
    );
    return 'The tool reported success for both edits.';
  },

  goals: [
    {
      label: 'Run the version that edits by string',
      variant: 'strings',
      check: (run) =>
        outcome(
          run,
          bothLanded(run),
          'Both changes are in the file. Edit searches for its text, so it finds a line wherever that line has moved to.',
          'The agent has stopped, and the file does not have both changes. Press Reset, and run it again.',
        ),
    },
    predict('Switch to “By line number”, predict what happens, and run it', { variant: 'numbers' }),
  ],
  hints: [
    'Press Play, and let “By string” run to its end. Then choose “By line number”, and make your prediction before you press Step.',
  ],
  solution: {
    explanation:
      'Run both versions, and compare `main.py` after each. The numbered edit reports success, although it has replaced the wrong line.',
    moves: [
      move.finish,
      move.variant('numbers'),
      move.predicting({ second: 'It hits the wrong line' }),
    ],
  },
  wrong: { 'does not predict': [move.finish, move.variant('numbers'), move.finish] },
});
