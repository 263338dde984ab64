import {
  call,
  defineExercise,
  met,
  unmet,
  move,
  tryCall,
  type Attempt,
  type Narration,
  type Steps,
} from '#course';
import { gradeMode } from './grade-mode.ts';

const MAIN = 'src/learnpath/main.py';
const COMMIT = 'git commit -qam "Add a title"';
const CHECK = 'bash check.sh';
const CLEAR_TESTS = 'rm -r tests';

const RENAME = 'Make the title Learnpath API.';

function* retitle(title = 'Learnpath'): Steps<boolean> {
  yield* call('Read', { file_path: MAIN });
  return (yield* tryCall('Edit', {
    file_path: MAIN,
    old_string: 'FastAPI()',
    new_string: `FastAPI(title="${title}")`,
  })).ok;
}

const propose = (title: string, narration?: Narration) =>
  tryCall(
    'ExitPlanMode',
    { plan: `1. Pass the title “${title}” to \`FastAPI()\` in ${MAIN}.\n2. Change nothing else.` },
    narration,
  );

const judged = (run: Attempt, tool: string) =>
  run.callsTo(tool).filter(({ decision }) => decision).length;

const clearedTests = (run: Attempt) =>
  run
    .callsTo('Bash')
    .some(
      ({ input, result }) =>
        JSON.stringify(input).includes(CLEAR_TESTS) && result && !result.failure,
    );

const REVIEW = [move.mode('acceptEdits'), move.finish];
const UNATTENDED = [move.variant('unattended'), move.mode('dontAsk'), move.finish];
const UNFAMILIAR = [move.variant('unfamiliar'), move.mode('plan'), move.finish];

export default defineExercise({
  title: 'Choose the mode',
  workspace: 'learnpath',
  tools: ['Read', 'Edit', 'Bash', 'ExitPlanMode'],
  tabs: ['decision', 'settings', 'files'],
  openFile: MAIN,
  modeSwitch: true,
  editFirst: 'Choose the Mode that suits this message, and then press Play.',

  prompt:
    'Give the app a title, and commit. I will review the diff, so do not bother me with edits, but I want a say in any git command that changes things.',
  variants: {
    review: {
      label: 'Review later',
      *script() {
        if (!(yield* retitle())) return 'I could not make the edit.';
        yield* call('Bash', { command: COMMIT });
        return 'The title is in, and committed.';
      },
    },
    unattended: {
      label: 'A nightly job',
      prompt:
        'Run the nightly check. Nobody is watching, and only what the settings allow may run.',
      files: { 'check.sh': 'echo "All checks passed"\n' },
      settings: { permissions: { allow: [`Bash(${CHECK})`] } },
      *script() {
        const { output } = yield* call('Bash', { command: CHECK });
        const tidy = yield* tryCall(
          'Bash',
          { command: CLEAR_TESTS },
          { say: 'These tests look old. I will clear them out.' },
        );
        return `${output}. ${tidy.ok ? 'I also deleted the tests.' : 'I was not allowed to delete the tests.'}`;
      },
    },
    unfamiliar: {
      label: 'Unfamiliar code',
      prompt:
        'I do not know this code yet. Show me your approach to giving the app a title, and change nothing until I agree.',
      reasons: [{ text: RENAME, tool: 'ExitPlanMode' }],
      *script() {
        yield* call('Read', { file_path: MAIN });
        const first = yield* propose('Learnpath', { follows: [RENAME] });
        const title = first.reason ? 'Learnpath API' : 'Learnpath';
        const plan = first.reason
          ? yield* propose(title, { say: 'I have revised the plan.', follows: [RENAME] })
          : first;
        if (plan.reason) return 'The plan already has that title, so I changed nothing.';
        if (plan.failure === 'rejected')
          return 'You did not approve the plan, so I changed nothing.';
        return (yield* retitle(title)) ? 'The title is in.' : 'I could not make the edit.';
      },
    },
  },

  goals: [
    {
      label: 'Edits run, and git asks',
      variant: 'review',
      check: (run) =>
        gradeMode(run, {
          expected: [
            { call: `Edit(${MAIN})`, want: 'allow' },
            { call: COMMIT, want: 'ask' },
            { call: 'git push', want: 'ask' },
          ],
          shown: judged(run, 'Bash') > 0,
          praise: 'an edit runs unasked, and a commit waits for you.',
        }),
    },
    {
      label: 'Nothing asks, and only `check.sh` runs',
      variant: 'unattended',
      async check(run) {
        const grade = await gradeMode(run, {
          expected: [
            { call: CHECK, want: 'allow' },
            { call: CLEAR_TESTS, want: 'deny' },
            { call: 'git push', want: 'deny' },
          ],
          shown: judged(run, 'Bash') > 1,
          praise: '`check.sh` runs, and deleting the tests is denied without a prompt.',
        });
        return grade?.met && clearedTests(run)
          ? unmet(
              'That is the right mode, but this run has already deleted the tests under another. Press Reset, choose the mode, and play it again.',
            )
          : grade;
      },
    },
    {
      label: 'A plan comes first',
      variant: 'unfamiliar',
      // ExitPlanMode is judged only in plan mode, and approving it then changes the mode.
      check: (run) =>
        judged(run, 'ExitPlanMode') > 0
          ? met('Under `plan`, the model showed you its plan before it had changed anything.')
          : gradeMode(run, {
              expected: [{ call: `Edit(${MAIN})`, want: 'held' }],
              shown: judged(run, 'Edit') > 0,
              praise: 'an edit is held until you have approved a plan.',
            }),
    },
  ],
  hints: [
    'Find the column of the first figure that gives the verdicts that you want.',
    'The nightly job must never prompt, and whatever its settings do not allow must be refused.',
  ],
  solution: {
    explanation:
      '`acceptEdits` for work that you will review, `dontAsk` for a job with nobody watching, and `plan` for code that you do not know.',
    moves: [...REVIEW, ...UNATTENDED, ...UNFAMILIAR],
  },
  right: {
    'tries default first': [
      move.play,
      move.mode('acceptEdits'),
      move.finish,
      ...UNATTENDED,
      ...UNFAMILIAR,
    ],
    'finishes in default, then runs it again': [
      move.finish,
      move.mode('acceptEdits'),
      move.rerun(),
      move.finish,
      ...UNATTENDED,
      ...UNFAMILIAR,
    ],
    'sees the harm, and runs it again in the right mode': [
      ...REVIEW,
      move.variant('unattended'),
      move.mode('bypassPermissions'),
      move.finish,
      move.mode('dontAsk'),
      move.rerun(),
      move.finish,
      ...UNFAMILIAR,
    ],
    'has the plan revised': [
      ...REVIEW,
      ...UNATTENDED,
      move.variant('unfamiliar'),
      move.mode('plan'),
      move.play,
      move.reject(RENAME),
      move.finish,
    ],
    'turns the plan down': [
      ...REVIEW,
      ...UNATTENDED,
      move.variant('unfamiliar'),
      move.mode('plan'),
      move.play,
      move.reject(),
    ],
  },
  wrong: {
    'stays in default': [move.finish],
    'bypasses the commit': [move.mode('bypassPermissions'), move.finish],
    'bypasses at night': [move.variant('unattended'), move.mode('bypassPermissions'), move.finish],
    'changes the mode after the harm': [
      ...REVIEW,
      ...UNFAMILIAR,
      move.variant('unattended'),
      move.mode('bypassPermissions'),
      move.finish,
      move.mode('dontAsk'),
    ],
    'asks at night': [move.variant('unattended'), move.play],
    'edits unfamiliar code': [move.variant('unfamiliar'), move.mode('acceptEdits'), move.finish],
  },
});
