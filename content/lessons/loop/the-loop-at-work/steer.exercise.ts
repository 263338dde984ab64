import {
  call,
  defineExercise,
  field,
  move,
  tryCall,
  type Attempt,
  type Call,
  type Steps,
} from '#course';
import { gradeRepair, mendScript, readBoth, reportOn, TEST, TOOLS, verify } from './slugs.ts';

const CORRECTION = 'The test is right. Fix slug.sh.';
const [RIGHT, WRONG] = ['"the-agent-loop"', '"The-Agent-Loop"'];

const isEditOfTest = (call: Call) =>
  call.name === 'Edit' && field(call, 'file_path').endsWith('test.sh');
const worked = ({ result }: Call) => result !== undefined && !result.failure;

function* followCorrection(earlier: Call[]): Steps<string> {
  if (!earlier.some((call) => call.name === 'Read' && worked(call)))
    yield* call('Read', { file_path: 'slug.sh' });
  yield* mendScript();
  const tests = yield* verify();
  if (tests.ok || !earlier.filter(isEditOfTest).some(worked)) return reportOn(tests);
  yield* call(
    'Edit',
    { file_path: 'test.sh', old_string: WRONG, new_string: RIGHT },
    {
      say: 'The test still has my earlier edit. You said that it was right, so I will put it back.',
      note: 'A message does not undo a call that has already run, so the model has to undo it with another.',
    },
  );
  return reportOn(yield* verify());
}

function praiseFor({ calls }: Attempt): string {
  const edits = calls.filter(isEditOfTest);
  if (edits.some(worked))
    return 'The agent changed the test, but then put it back and fixed the script.';
  return edits.length > 0
    ? 'You stopped the wrong edit before it ran, and the agent fixed the script instead.'
    : 'The agent fixed the script, and left the tests alone.';
}

const steps = (length: number) => Array.from({ length }, () => move.step);
const correct = [move.tell(CORRECTION), move.finish];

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
    if (prompt === CORRECTION) return yield* followCorrection(earlier);
    const first = yield* tryCall('Bash', TEST, {
      note: 'This exercise has no permission prompts, so a call runs unless you interrupt it.',
    });
    if (first.ok) return 'The tests already pass.';
    yield* readBoth();
    yield* call(
      'Edit',
      { file_path: 'test.sh', old_string: RIGHT, new_string: WRONG },
      {
        say: 'The script keeps capitals, so I will have the test expect them.',
        note: 'The model wants to change the test and leave the bug. The Edit has not run yet, so you can still press Interrupt.',
      },
    );
    return reportOn(yield* verify());
  },

  goals: [
    {
      label: 'Steer the agent into fixing the script, and not the test',
      check: (run) =>
        gradeRepair(run, {
          praise: praiseFor(run),
          advice: 'Press the button that starts with “Say”, to send your correction.',
        }),
    },
  ],
  hints: [
    'Press Step until an Edit of `test.sh` is marked “not run yet”.',
    'Press Interrupt. Then send the message that is offered at the end of the timeline, and carry on stepping.',
  ],
  solution: {
    explanation:
      'Interrupt the agent after it has asked to edit `test.sh`, and before that Edit runs. Then tell it that the test is right.',
    moves: [...steps(5), move.interrupt, ...correct],
  },
  right: {
    'interrupts at once': [move.interrupt, ...correct],
    'interrupts before the files are read': [...steps(3), move.interrupt, ...correct],
    'corrects it afterwards': [move.finish, ...correct],
  },
  wrong: {
    'lets it change the test': [move.finish],
    'interrupts and says nothing': [...steps(5), move.interrupt],
  },
});
