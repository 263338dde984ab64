import {
  contentOf,
  defineExercise,
  field,
  met,
  move,
  soFar,
  unmet,
  type Attempt,
  type Call,
  type Grade,
} from '#course';

const NEWS = 'Faster builds';
const BUILT = 'Built 3 packages';
const LONG_WAIT_MS = 60_000;

/**
 * A build that writes its state into CHANGES.md. When the learner's calls are replayed with it, each
 * read of that file shows whether the build was running just then, however it was started. The
 * quotation marks keep the script's own text from looking like either state.
 */
const TELLING_BUILD = {
  'build.sh': `echo build is "running" > ~/project/CHANGES.md
sleep 300
echo build has "ended" > ~/project/CHANGES.md
echo "${BUILT}"
`,
};

const shows = (text: string) => (call: Call) => call.result?.output.includes(text) ?? false;
const hasLine = (text: string, line: string) => text.split('\n').includes(line);

const hasStarted = (replayed: Attempt) => !replayed.file('CHANGES.md')?.includes(NEWS);

/** A Bash call that kept the agent waiting for long before it had read the file. */
function longWaitIn(run: Attempt): { command: string; seconds: number } | undefined {
  for (const call of run.calls) {
    if (shows(NEWS)(call)) break;
    if (call.name !== 'Bash') continue;
    const events = run.events.filter((event) => 'callId' in event && event.callId === call.id);
    const ms = (events.at(-1)?.at ?? 0) - (events[0]?.at ?? 0);
    if (ms >= LONG_WAIT_MS)
      return { command: field(call, 'command'), seconds: Math.round(ms / 1000) };
  }
  return undefined;
}

const startsAJob = ({ name, result }: Call) =>
  name === 'Bash' && `${result?.header} ${result?.output}`.includes('in the background as');

/** A build that is stopped cannot say so in the file, so a read after TaskStop does not count. */
function readWhileRunning(replayed: Attempt): boolean {
  let stopped = false;
  for (const call of replayed.calls) {
    if (call.name === 'TaskStop' && !call.result?.failure) stopped = true;
    if (startsAJob(call) || hasLine(call.result?.output ?? '', BUILT)) stopped = false;
    if (!stopped && shows('build is running')(call)) return true;
  }
  return false;
}

async function gradeReading(run: Attempt): Promise<Grade | undefined> {
  const wait = longWaitIn(run);
  const waited = wait && `\`${wait.command}\` kept the agent waiting for ${wait.seconds} seconds.`;
  const replayed = run.calls.some(shows(NEWS)) ? await run.replayWith(TELLING_BUILD) : undefined;

  if (replayed && readWhileRunning(replayed)) {
    const remark = waited ? ` ${waited} With \`run_in_background\`, a call returns at once.` : '';
    return met(`You read the file while the build was running.${remark}`);
  }
  const readTooLate = ['build is running', 'build has ended'].some((state) =>
    replayed?.calls.some(shows(state)),
  );
  if (readTooLate)
    return unmet(
      'The build was no longer running when you read the file. Start it again in the background, and read the file before you wait for it.',
    );
  if (waited)
    return unmet(
      `${waited} With \`run_in_background\`, a call returns at once, so that you can read the file sooner. Press Back to try that.`,
    );
  return run.stopped
    ? unmet('The turn has ended, and you have not read `CHANGES.md` while the build was running.')
    : undefined;
}

async function gradeCollecting(run: Attempt): Promise<Grade | undefined> {
  const notices = run.events.flatMap((event) => (event.type === 'notice' ? event.text : []));
  const results = run.calls.flatMap(({ result }) => (result ? contentOf(result) : []));
  const received = [...results, ...notices].some((text) => hasLine(text, BUILT));
  if (received && hasStarted(await run.replayWith(TELLING_BUILD)))
    return met(`The build’s output, “${BUILT}”, has reached the model.`);

  const last = run.calls.at(-1);
  if (last?.name === 'TaskOutput' && last.result?.summary === 'running')
    return unmet(
      'TaskOutput returned while the job was still running. Call it again with a longer `timeout`, in milliseconds.',
    );
  if (last?.name === 'TaskOutput' && last.result?.failure === 'other')
    return unmet(
      'TaskOutput found no job with that id. Check the id. Pressing Back or reloading the page ends every job, so after either you need to start the build again.',
    );
  if (!run.stopped)
    return run.calls.some(startsAJob) && run.calls.some(shows(NEWS))
      ? soFar(
          'No result has shown the build’s output yet. TaskOutput can wait for it, given the job’s id.',
        )
      : undefined;
  return unmet(
    notices.length > 0
      ? 'The harness has told you that a job ended, but its notice does not hold the output. Press “Carry on as the model”, and call TaskOutput.'
      : 'The turn has ended, and no result holds the build’s output. Press “Carry on as the model”.',
  );
}

const bash = (command: string, options: object = {}) => move.call('Bash', { command, ...options });
const START = { name: 'Bash', input: { command: 'bash build.sh', run_in_background: true } };
const READ = { name: 'Read', input: { file_path: 'CHANGES.md' } };
const [start, read] = [move.together(START), move.together(READ)];
const collect = move.call('TaskOutput', { task_id: 'job-1', timeout: 300_000 });

export default defineExercise({
  title: 'Start a slow job and carry on',
  workspace: 'project',
  files: { 'build.sh': `sleep 300\necho "${BUILT}"\n`, 'CHANGES.md': `- ${NEWS}\n` },
  settings: { permissions: { allow: ['Bash'] } },
  tools: ['Bash', 'Read', 'TaskOutput', 'TaskStop'],
  tabs: ['sequence', 'files'],
  openFile: 'build.sh',
  prompt:
    'Run bash build.sh, which takes five minutes. Read CHANGES.md while it runs, then get the build’s output.',

  goals: [
    { label: 'Read `CHANGES.md` while the build is running', check: gradeReading },
    { label: 'Get the build’s output once it has ended', check: gradeCollecting },
  ],
  hints: [
    'A Bash call waits for its command unless you set `run_in_background`, which is under Optional in the form.',
    'TaskOutput takes the id that the Bash call returned. It waits for only 30 seconds unless you set `timeout`, and five minutes is 300000 milliseconds.',
  ],
  solution: {
    explanation:
      'Start the build in the background, so that the call returns at once. Read the file. Then call TaskOutput, with a timeout that is long enough for the build to end.',
    moves: [start, read, collect],
  },
  right: {
    'looks at the script first': [bash('cat build.sh'), start, read, collect],
    'uses an ampersand': [bash('bash build.sh &'), bash('cat CHANGES.md'), collect],
    'starts and reads in one response': [move.together(START, READ), collect, move.reply('Built.')],
    'sends the output to a file': [
      bash('sh build.sh > build.log 2>&1 &'),
      read,
      bash('sleep 300', { timeout: 400_000 }),
      move.call('Read', { file_path: 'build.log' }),
    ],
    'does it all in one command': [
      bash('bash build.sh & cat CHANGES.md; wait', { timeout: 400_000 }),
    ],
  },
  wrong: {
    'waits in the foreground': [bash('bash build.sh')],
    'reads after the build has ended': [start, collect, read],
    'reads before starting it': [read, start, collect, move.reply('Built.')],
    'stops the build before reading': [start, move.call('TaskStop', { task_id: 'job-1' }), read],
    'stops the build, and only looks at its script': [
      start,
      move.call('TaskStop', { task_id: 'job-1' }),
      bash('cat build.sh'),
      read,
    ],
    'does not wait long enough': [start, read, move.call('TaskOutput', { task_id: 'job-1' })],
    'takes the notice for the output': [
      start,
      read,
      bash('sleep 300', { timeout: 400_000 }),
      move.reply('It has ended.'),
    ],
  },
});
