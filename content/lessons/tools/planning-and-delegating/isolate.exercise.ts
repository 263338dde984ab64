import {
  asksFor,
  call,
  cannotFollow,
  defineExercise,
  field,
  met,
  move,
  tryCall,
  unmet,
  type Attempt,
  type Call,
  type Grade,
  type Script,
  type TaskWording,
} from '#course';
import tests from '../../../workspaces/slugs/test.sh?raw';

const TASK = 'Change slug.sh to use underscores, and run the tests.';
const SLUG = `#!/bin/bash\n# Usage: slug.sh TITLE\necho "$1" | tr 'A-Z' 'a-z' | tr ' ' '-'\n`;
const SLOW_TESTS = tests.replace('failures=0\n', 'sleep 60\nfailures=0\n');

const REPORT = 'I changed slug.sh to use underscores';
const ONE_TASK = `The one task that I know is: “${TASK}”`;
const NO_EDIT = 'I have no Edit tool, so I cannot make that change.';
const CARRY_ON = 'Press “Carry on as the model”';

const WORDING: TaskWording = {
  needs: ['underscore underscores', 'test tests test.sh'],
  allows: `after afterwards bash between change check edit fail happens join make modify pass produce
    result results run script see slug slug.sh slugs still switch try update use uses using words`,
};

/** "Hyphens" is known only in these phrases, because "underscores to hyphens" is another task. */
const withoutHyphens = (text: string) =>
  text.replace(
    /(instead of|rather than) hyphens|(replace|from) (the )?hyphens( in \S+)? (with|to)/gi,
    '',
  );

const subagent: Script = function* ({ prompt, tools }) {
  if (!asksFor(withoutHyphens(prompt), WORDING)) return `${cannotFollow(prompt)} ${ONE_TASK}`;
  if (!tools.includes('Edit')) return NO_EDIT;
  yield* call('Read', { file_path: 'slug.sh' });
  yield* call('Edit', { file_path: 'slug.sh', old_string: "tr ' ' '-'", new_string: "tr ' ' '_'" });
  const { ok, failure, output } = yield* tryCall('Bash', { command: 'bash test.sh' });
  if (failure) return `I made the change, but could not run the tests: ${output}`;
  return `${REPORT}, and the tests ${ok ? 'still pass' : 'now fail'}:\n${output}`;
};

const reportsIn = (run: Attempt) => run.succeeded('Agent', 'TaskOutput');
const says = (text: string) => (call: Call) => call.result?.output.includes(text) ?? false;

/** The events of the subagent that this call started. */
const eventsInside = (run: Attempt, { id }: Call) => run.events.filter(({ agent }) => agent === id);

/** The Agent calls whose subagents have been at work on the task, and did not turn it down. */
const trialsIn = (run: Attempt) =>
  run
    .succeeded('Agent')
    .filter((call) => eventsInside(run, call).some(({ type }) => type === 'result'));

function gradeTrial(run: Attempt): Grade | undefined {
  const [changed] = run.changedFiles;
  if (changed)
    return unmet(
      `\`${changed}\` has changed in the project itself. A subagent shares your files unless its call sets \`isolation\`. Press Back to undo that.`,
    );

  // A live subagent words its own report, so for it the copy that it changed is the evidence.
  const isReport = (call: Call) =>
    says(REPORT)(call) ||
    (run.driver === 'live' && JSON.stringify(call.result).includes('/tmp/worktrees/'));
  const madeAnEdit = (call: Call) =>
    eventsInside(run, call).some((event) => event.type === 'result' && event.result.diff);
  if (reportsIn(run).some(isReport)) {
    return trialsIn(run)
      .filter(madeAnEdit)
      .every((call) => field(call, 'isolation') === 'worktree')
      ? met(
          'The subagent tried the change on a copy and reported back, and your files are as they were.',
        )
      : unmet(
          'The files are as they were, but a subagent worked on the project itself. Press Reset, and set `isolation` in the Agent call.',
        );
  }

  const last = reportsIn(run).at(-1);
  if (last && says(ONE_TASK)(last))
    return unmet(
      `The subagent is a script, and could not follow that task. Call Agent again, with this as its \`prompt\`: “${TASK}”`,
    );
  if (last && says(NO_EDIT)(last))
    return unmet(
      'That type of subagent can only read, so it could not try the change. Call Agent again, and leave `subagent_type` empty.',
    );
  if (last?.result?.summary === 'running')
    return unmet('The subagent is still at work. Call TaskOutput again, with a longer `timeout`.');
  return run.stopped
    ? unmet(`The turn has ended, and no subagent’s report has reached you. ${CARRY_ON}.`)
    : undefined;
}

/** Whether the README was read after this Agent call had returned, and before its subagent stopped. */
function readDuring(run: Attempt, trial: Call): boolean {
  const resultOf = ({ id }: Call) =>
    run.events.findIndex((event) => event.type === 'result' && event.callId === id);
  const stop = run.events.findIndex(({ type, agent }) => type === 'stop' && agent === trial.id);
  return readsOfReadme(run)
    .map(resultOf)
    .some((read) => read > resultOf(trial) && (stop === -1 || read < stop));
}

const readsOfReadme = (run: Attempt) =>
  run.succeeded('Read', 'Bash').filter(says('turns a title into the last part of an address'));

function gradeMeanwhile(run: Attempt): Grade | undefined {
  const trials = trialsIn(run);
  if (trials.some((trial) => readDuring(run, trial))) {
    const grade = gradeTrial(run);
    return grade?.met
      ? met('You read the README while a subagent worked, and then collected its report.')
      : grade;
  }
  const last = trials.at(-1);
  if (!last) return gradeTrial(run);
  if (!Object(last.input).run_in_background)
    return unmet(
      'That Agent call waited until the subagent had finished, so you could do nothing meanwhile. Press Back, and set `run_in_background`.',
    );
  return run.stopped || eventsInside(run, last).some(({ type }) => type === 'stop')
    ? unmet(
        'You did not read `README.md` while the subagent was at work. Press Reset, and read it before you wait.',
      )
    : undefined;
}

const agent = (prompt: string, options: object) => ({
  name: 'Agent',
  input: { description: 'Try underscores', prompt, ...options },
});
const delegate = (prompt: string, options: object) => move.together(agent(prompt, options));
const ISOLATED = { isolation: 'worktree' };
const IN_BACKGROUND = { ...ISOLATED, run_in_background: true };
const README = { name: 'Read', input: { file_path: 'README.md' } };
const [background, read] = [move.variant('background'), move.together(README)];
const collect = move.call('TaskOutput', { task_id: 'job-1', timeout: 120_000 });
const inTheBackground = [background, delegate(TASK, IN_BACKGROUND), read, collect];

export default defineExercise({
  title: 'Try a risky change in a subagent',
  optional: true,
  workspace: 'slugs',
  files: { 'slug.sh': SLUG },
  settings: { permissions: { allow: ['Edit', 'Bash(bash test.sh)'] } },
  tools: ['Agent', 'TaskOutput', 'Read', 'Edit', 'Bash'],
  tabs: ['files', 'sequence', 'request'],
  openFile: 'slug.sh',
  prompt: `Would the tests still pass if slugs had underscores? Find out without touching my files. Give a subagent this task: “${TASK}”`,
  subagentScript: subagent,
  variants: {
    worktree: { label: 'On a copy' },
    background: {
      label: 'In the background',
      files: { 'slug.sh': SLUG, 'test.sh': SLOW_TESTS },
      prompt: `The tests now take a minute. Without touching my files, give a subagent this task: “${TASK}” Read README.md while it works, and then get its report.`,
    },
  },

  goals: [
    {
      label: 'Have a subagent try the change, and leave the project’s files alone',
      variant: 'worktree',
      check: gradeTrial,
    },
    {
      label: 'Do it again in the background, read `README.md` meanwhile, and get the report',
      variant: 'background',
      check: gradeMeanwhile,
    },
  ],
  hints: [
    'Call Agent, and put the task in `prompt`. The subagent cannot see your conversation, so that is all that it will know.',
    'Set `isolation` to `worktree`, under Optional, so that the subagent works on a copy of the project.',
    'In the second version, also set `run_in_background`. Read the file. Then call TaskOutput with the job’s id, and a `timeout` of 120000 milliseconds.',
  ],
  solution: {
    explanation:
      'With `isolation` set to `worktree`, the subagent edits a copy, so your files stay as they are. With `run_in_background` as well, the call returns at once, and TaskOutput gets the report later.',
    moves: [delegate(TASK, ISOLATED), ...inTheBackground],
  },
  right: {
    'puts the task in other words': [
      delegate(
        'Replace the hyphens in slug.sh with underscores. Do the tests still pass?',
        ISOLATED,
      ),
      ...inTheBackground,
    ],
    'looks first, and uses the background both times': [
      move.call('Read', { file_path: 'slug.sh' }),
      delegate('Try underscores instead of hyphens, then run bash test.sh.', IN_BACKGROUND),
      collect,
      move.reply('They would fail.'),
      ...inTheBackground,
    ],
    'tries again, and reads in the same response': [
      delegate('Try it.', ISOLATED),
      delegate(TASK, ISOLATED),
      ...[background, move.together(agent(TASK, IN_BACKGROUND), README), collect],
    ],
  },
  wrong: {
    'forgets the isolation': [delegate(TASK, {})],
    'puts the file back afterwards': [
      delegate(TASK, {}),
      move.call('Read', { file_path: 'slug.sh' }),
      move.call('Edit', { file_path: 'slug.sh', old_string: "'_'", new_string: "'-'" }),
    ],
    'uses a subagent that can only read': [
      delegate(TASK, { ...ISOLATED, subagent_type: 'Explore' }),
    ],
    'asks for the opposite change': [
      delegate('Change underscores to hyphens, and run the tests.', ISOLATED),
    ],
    'waits for the subagent': [background, delegate(TASK, ISOLATED), read],
    'reads after the report': [background, delegate(TASK, IN_BACKGROUND), collect, read],
    'does not wait long enough': [
      ...[background, delegate(TASK, IN_BACKGROUND), read],
      move.call('TaskOutput', { task_id: 'job-1' }),
    ],
  },
});
