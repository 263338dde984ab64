import {
  call,
  defineExercise,
  field,
  met,
  move,
  outcome,
  together,
  tryCall,
  unmet,
  type Attempt,
  type CallResult,
  type Steps,
} from '#course';
import learnpathMain from '../../../workspaces/learnpath/src/learnpath/main.py?raw';
import { CHECKPOINT } from '../schema-and-models/sources.ts';
import { ASSETS, CREATE, MAIN, REGISTER, ROUTERS, TESTS } from './sources.ts';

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

const testRuns = (run: Attempt) =>
  run
    .callsTo('Bash')
    .filter((it) => field(it, 'command').includes('pytest') && it.result && !it.result.failure);

export default defineExercise({
  title: 'The API',
  workspace: 'learnpath',
  files: CHECKPOINT,
  mode: 'acceptEdits',
  python: true,
  saved: true,
  continues: 'build/schema-and-models/schema',
  tools: ['Read', 'Write', 'Edit', 'Glob', 'Grep', 'Bash', 'TaskOutput', 'TaskStop'],
  tabs: ['files', 'decision', 'sequence', 'request', 'settings'],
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
      files: {
        ...CHECKPOINT,
        ...ROUTERS,
        ...TESTS,
        [MAIN]: learnpathMain.replace(REGISTER.old_string, REGISTER.new_string),
      },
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
      check(run) {
        const passed = testRuns(run).some(
          ({ result }) =>
            !result?.exitCode &&
            /test_api/.test(result?.output ?? '') &&
            /\b([2-9]|\d\d+) passed/.test(result?.output ?? ''),
        );
        const weakened =
          run.variant === 'you' &&
          Object.keys(TESTS).some((path) => run.file(path) !== run.fileAtStart(path));
        if (weakened)
          return unmet(
            'You changed a test, and the test was right. Go back, and mend the endpoint.',
          );
        return outcome(run, passed, '', 'No run of pytest has passed. Read its last output.');
      },
    },
    {
      label: '`curl` gives `[]`',
      check: (run) =>
        outcome(
          run,
          run
            .succeeded('Bash')
            .some(
              (it) =>
                field(it, 'command').includes('curl') && /^\[\]/m.test(it.result?.output ?? ''),
            ),
          '',
          'The running app was never asked for `/topics`.',
        ),
    },
    {
      label: 'Commit',
      async check(run) {
        if (!run.succeeded('Bash').some((it) => field(it, 'command').includes('commit')))
          return outcome(run, false, '', 'Nothing was committed.');
        const { exitCode } = await run.shell(`git show HEAD:${ASSETS}`);
        return exitCode === 0
          ? met('Learnpath works, and is yours to download.')
          : unmet('The commit left out the new files. Add them first.');
      },
    },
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
  wrong: { 'never lets the tests run': [move.play, move.reject('No.'), move.finish] },
});
