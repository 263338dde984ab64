import { call, defineExercise, move, outcome, tryCall } from '#course';
import { isMended, mendScript, readBoth, TEST, TOOLS, verify } from './slugs.ts';

const CORRECTION = 'The test is right. Fix slug.sh.';

export default defineExercise({
  title: 'Interrupt and steer',
  workspace: 'slugs',
  settings: { permissions: { allow: ['Bash(bash test.sh)', 'Edit(*.sh)'] } },
  tools: TOOLS,
  tabs: ['sequence', 'request', 'files'],
  openFile: 'test.sh',
  prompt: 'Make the tests pass.',
  followUps: [CORRECTION],

  *script({ prompt, earlier }) {
    if (prompt === CORRECTION) {
      if (!earlier.some(({ name, result }) => name === 'Read' && !result?.failure))
        yield* call('Read', { file_path: 'slug.sh' });
      return yield* mendScript();
    }
    if ((yield* tryCall('Bash', TEST, { note: 'In this exercise nothing will ask you first.' })).ok)
      return 'The tests already pass.';
    yield* readBoth();
    yield* call(
      'Edit',
      { file_path: 'test.sh', old_string: '"the-agent-loop"', new_string: '"The-Agent-Loop"' },
      {
        say: 'The script keeps capitals, so I will have the test expect them.',
        note: 'It has asked, and the edit has not run. This is the moment.',
      },
    );
    return yield* verify();
  },

  goals: [
    {
      label: 'Get the tests to pass without changing them',
      check: async (run) =>
        outcome(
          run,
          await isMended(run),
          'You stopped the wrong edit, and the model mended the script.',
          run.file('test.sh') === run.fileAtStart('test.sh')
            ? 'The agent is waiting, and a test still fails. Tell it what you want.'
            : 'The agent changed `test.sh`, and the bug is still there. Go back to before that Edit ran, and interrupt.',
        ),
    },
  ],
  hints: [
    'Step until an Edit of `test.sh` is marked “requested”.',
    'Press Interrupt, then choose what to say at the end of the timeline.',
  ],
  solution: {
    explanation: 'Stop it before its Edit runs, and correct it.',
    moves: [
      ...Array.from({ length: 5 }, () => move.step),
      move.interrupt,
      move.tell(CORRECTION),
      move.finish,
    ],
  },
  wrong: { 'lets it change the test': [move.finish] },
});
