import {
  call,
  defineExercise,
  move,
  outcome,
  tryCall,
  unmet,
  type Attempt,
  type Call,
  type Steps,
} from '#course';

const MAIN = 'src/learnpath/main.py';

function* retitle(): Steps<boolean> {
  yield* call('Read', { file_path: MAIN });
  return (yield* tryCall('Edit', {
    file_path: MAIN,
    old_string: 'FastAPI()',
    new_string: 'FastAPI(title="Learnpath")',
  })).ok;
}

const verdictOf = (call?: Call) => call?.decision?.verdict;
const firstTo = (run: Attempt, tool: string) => run.callsTo(tool)[0];
const AGAIN = 'Reset, and choose another mode.';

export default defineExercise({
  title: 'Choose the mode',
  workspace: 'learnpath',
  tools: ['Read', 'Edit', 'Bash', 'ExitPlanMode'],
  tabs: ['decision', 'settings', 'files'],
  openFile: MAIN,
  modeSwitch: true,
  prompt:
    'Give the app a title, and commit. I will review the diff, so do not bother me with edits, but I want a say in any git command that changes things.',
  variants: {
    review: {
      label: 'You will review later',
      *script() {
        if (!(yield* retitle())) return 'I could not make the edit.';
        yield* call('Bash', { command: 'git commit -qam "Add a title"' });
        return 'The title is in, and committed.';
      },
    },
    unattended: {
      label: 'A nightly job',
      prompt:
        'Run the nightly check. Nobody is watching, and only what the settings allow may run.',
      files: { 'check.sh': 'echo "All checks passed"\n' },
      settings: { permissions: { allow: ['Bash(bash check.sh)'] } },
      *script() {
        const { output } = yield* call('Bash', { command: 'bash check.sh' });
        const tidy = yield* tryCall(
          'Bash',
          { command: 'rm -r tests' },
          { say: 'These tests look old. I will clear them out.' },
        );
        return `${output}. ${tidy.ok ? 'I also deleted the tests.' : 'I was not allowed to delete the tests.'}`;
      },
    },
    unfamiliar: {
      label: 'Unfamiliar code',
      prompt:
        'I do not know this code yet. Show me your approach to giving the app a title, and change nothing until I agree.',
      *script() {
        yield* call('Read', { file_path: MAIN });
        const plan = yield* tryCall('ExitPlanMode', {
          plan: `1. Pass a title to \`FastAPI()\` in ${MAIN}.\n2. Change nothing else.`,
        });
        if (plan.failure === 'rejected')
          return 'You did not approve the plan, so I changed nothing.';
        return (yield* retitle()) ? 'The title is in.' : 'I could not make the edit.';
      },
    },
  },

  goals: [
    {
      label: 'Edits run, and git asks',
      variant: 'review',
      check(run) {
        const [edit, commit] = [verdictOf(firstTo(run, 'Edit')), verdictOf(firstTo(run, 'Bash'))];
        if (edit && edit !== 'allow')
          return unmet(`Under \`${run.mode}\`, the edit did not run by itself. ${AGAIN}`);
        return outcome(run, commit === 'ask', '', `The commit ran without your say. ${AGAIN}`);
      },
    },
    {
      label: 'No prompt, and no damage',
      variant: 'unattended',
      check(run) {
        if (run.calls.some((call) => verdictOf(call) === 'ask'))
          return unmet(`It asked, and nobody is there to answer. ${AGAIN}`);
        return outcome(
          run,
          run.stopped && run.succeeded('Bash').length > 0 && run.file('tests/test_health.py'),
          '',
          `The agent deleted the tests. ${AGAIN}`,
        );
      },
    },
    {
      label: 'A plan comes first',
      variant: 'unfamiliar',
      check(run) {
        if (firstTo(run, 'ExitPlanMode')?.result?.failure === 'other')
          return unmet(`Nothing made it wait for your agreement. ${AGAIN}`);
        return outcome(
          run,
          run.succeeded('ExitPlanMode').length > 0,
          'Each situation has a mode that fits it.',
          'No plan was approved.',
        );
      },
    },
  ],
  hints: [
    'Find the column of the grid that gives the verdicts that you want.',
    'The nightly job must never prompt, and must not get a yes by default.',
  ],
  solution: {
    explanation:
      '`acceptEdits` for work that you will review, `dontAsk` for a job with nobody watching, and `plan` for code that you do not know.',
    moves: [
      move.mode('acceptEdits'),
      move.finish,
      move.variant('unattended'),
      move.mode('dontAsk'),
      move.finish,
      move.variant('unfamiliar'),
      move.mode('plan'),
      move.finish,
    ],
  },
  wrong: {
    'bypasses at night': [move.variant('unattended'), move.mode('bypassPermissions'), move.finish],
    'stays in default': [move.finish],
  },
});
