import {
  call,
  defineExercise,
  met,
  move,
  outcome,
  together,
  tryCall,
  unmet,
  type Attempt,
  type CallResult,
  type Grade,
  type Move,
  type Steps,
} from '#course';
import { CHECKPOINT } from '../schema-and-models/sources.ts';
import { commandsIn, gradeTestRuns } from './commands.ts';
import { faultInApi } from './grade-api.ts';
import { ASSETS, CREATE, MAIN, REGISTER, ROUTERS, TESTS, UNTESTED } from './sources.ts';

const PYTEST = { command: 'uv run pytest -v' };
const AGAIN = 'Run the tests again.';
const MEND = { file_path: ASSETS, old_string: CREATE.faulty, new_string: CREATE.mended };

const writes = (files: Record<string, string>) =>
  Object.entries(files).map(([file_path, content]) => ({
    name: 'Write',
    input: { file_path, content },
  }));

function report({ ok, output }: CallResult): string {
  const failed = [...output.matchAll(/^FAILED \S+::(\w+)/gm)].map(([, name]) => `\`${name}\``);
  if (ok) return 'Every test passes.';
  return failed.length > 0
    ? `These tests fail: ${failed.join(', ')}.`
    : `The tests did not run: ${output.split('\n').at(-1)}`;
}

function* testAndMend(): Steps<CallResult> {
  const first = yield* tryCall('Bash', PYTEST, {
    note: 'This really runs pytest on the files above. The first run takes a few seconds.',
  });
  if (
    !/FAILED \S+test_create_asset/.test(first.output) ||
    !first.output.includes('assert 200 == 201')
  )
    return first;
  yield* call(
    'Read',
    { file_path: ASSETS },
    { say: 'Creating an asset answers 200, and should answer 201.' },
  );
  yield* call('Edit', MEND);
  return yield* tryCall('Bash', PYTEST);
}

async function gradeCommit(run: Attempt): Promise<Grade | undefined> {
  // Looking for the file first spares the first step a download of the shell.
  const isCommitted =
    run.file(ASSETS) !== undefined && (await run.shell(`git show HEAD:${ASSETS}`)).exitCode === 0;
  if (!isCommitted)
    return outcome(
      run,
      false,
      '',
      `No commit has \`${ASSETS}\` in it yet. It is a new file, so \`git add\` it first.`,
    );
  const { stdout } = await run.shell(`git status --porcelain -- src/learnpath/api ${MAIN} tests`);
  const [, leftOut] = /^...(.+)/.exec(stdout) ?? [];
  return leftOut
    ? unmet(`\`${leftOut}\` has changes that are not committed.`)
    : met('The endpoints and their tests are committed.');
}

const bash = (command: string, options = {}) => [
  move.call('Bash', { command, ...options }),
  move.finish,
];
const edit = (input: typeof MEND) => [
  move.call('Read', { file_path: input.file_path }),
  move.call('Edit', input),
];
const SERVE = bash('uvicorn learnpath.main:app', { run_in_background: true });
const CURL = 'curl -s localhost:8000/topics';
const COMMIT = 'git add . && git commit -m "Add the API"';
const asTheModel = (...moves: Move[][]) => [move.variant('you'), ...moves.flat()];

export default defineExercise({
  title: 'The API',
  workspace: 'learnpath',
  files: CHECKPOINT,
  mode: 'acceptEdits',
  python: true,
  saved: true,
  continues: 'build/schema-and-models/schema',
  tools: ['Read', 'Write', 'Edit', 'Glob', 'Grep', 'Bash', 'TaskOutput', 'TaskStop'],
  tabs: ['files', 'terminal', 'decision', 'sequence', 'request', 'settings'],
  openFile: 'src/learnpath/models/schemas.py',
  prompt:
    'Add endpoints for topics and assets, with tests. Get the tests passing, check /topics with curl, and commit.',
  followUps: [AGAIN],
  variants: {
    agent: { label: 'Watch the agent' },
    you: {
      label: 'Mend it yourself',
      drivers: ['you'],
      followUps: [],
      files: UNTESTED,
      prompt:
        'Get the tests passing. Then start uvicorn learnpath.main:app, check localhost:8000/topics with curl, and commit.',
      opening: [move.call('Bash', PYTEST), move.approve],
    },
  },

  *script({ prompt }) {
    if (prompt === AGAIN) return report(yield* tryCall('Bash', PYTEST));
    yield* together(writes(ROUTERS), {
      say: 'First, the routers.',
      note: 'The mode is `acceptEdits`, so only commands will ask.',
    });
    yield* call('Read', { file_path: MAIN }, { say: 'They need to be registered in the app.' });
    yield* call('Edit', { file_path: MAIN, ...REGISTER });
    yield* together(writes(TESTS), { say: 'Now the tests.' });
    const tests = yield* testAndMend();
    if (!tests.ok) return `${report(tests)} I have not committed.`;

    const server = yield* call(
      'Bash',
      { command: 'uv run uvicorn learnpath.main:app', run_in_background: true },
      { say: 'The tests pass. I will try the real server.' },
    );
    const topics = yield* tryCall('Bash', { command: 'curl -sS http://localhost:8000/topics' });
    yield* tryCall('TaskStop', { task_id: /job-\d+/.exec(server.header ?? '')?.[0] ?? '' });
    if (!topics.ok)
      return `The tests pass, but I got no answer from the server, so I have not committed. ${topics.output}`;
    yield* call('Bash', { command: 'git add -A && git commit -m "Add topics and assets"' });
    return `The tests pass, \`/topics\` answers \`${topics.output}\`, and the work is committed.`;
  },

  goals: [
    {
      label: 'Get the tests passing',
      // In the other variant, a live model designs the API, so there are no set answers to expect.
      check: async (run) =>
        (run.variant === 'you' && (await faultInApi(run))) || gradeTestRuns(run),
    },
    {
      label: '`curl` gives `[]`',
      check: (run) =>
        outcome(
          run,
          commandsIn(run).some(
            ({ line, output }) => line.includes('curl') && /^\[\]/m.test(output),
          ),
          '',
          'No `curl` command has printed `[]`. Start the server, and ask it for `/topics`.',
        ),
    },
    { label: 'Commit', check: gradeCommit },
  ],
  hints: [
    'Press Play, and approve each command.',
    'If you are mending it: `test_create_asset` got 200. Compare how the two routers declare their POST.',
    'Start the server with `run_in_background`.',
  ],
  solution: {
    explanation: `The POST in \`assets.py\` lacks its status code: it should be \`${CREATE.mended}\`.`,
    moves: [move.finish],
  },
  right: {
    'runs the tests quietly': asTheModel(
      edit(MEND),
      bash('pytest -q'),
      SERVE,
      bash(CURL),
      bash(COMMIT),
    ),
    'mends it with sed, and hides the tests’ output': asTheModel(
      bash(`sed -i 's/post("")/post("", status_code=201)/' ${ASSETS}`),
      bash('python -m pytest > /dev/null'),
      SERVE,
      bash(`${CURL} -i && ${COMMIT}`),
    ),
    'checks it in the terminal': asTheModel(
      edit(MEND),
      SERVE,
      ['uv run pytest --last-failed', CURL, COMMIT].map((line) => ({ type: 'terminal', line })),
    ),
  },
  wrong: {
    'never lets the tests run': [move.play, move.reject('No.'), move.finish],
    'changes the test': asTheModel(
      edit({ file_path: 'tests/test_api/test_assets.py', old_string: '201', new_string: '200' }),
      bash('pytest -q'),
    ),
    'commits before mending': asTheModel(bash(COMMIT), edit(MEND)),
  },
});
