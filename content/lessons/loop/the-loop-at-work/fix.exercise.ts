import { defineExercise, move, predict, tryCall, type Attempt } from '#course';
import {
  gradeRepair,
  mendScript,
  ONE_COMMAND,
  readBoth,
  reportOn,
  TEST,
  TOOLS,
  verify,
} from './slugs.ts';

function praiseFor(run: Attempt): string {
  const last = run.calls.at(-1);
  return last && run.succeeded('Bash').includes(last) && run.succeeded('Edit').length > 0
    ? 'The agent changed the script and then ran a command to check its work. The tests pass.'
    : 'The tests pass, although the agent did not check its work after changing the script.';
}

const untilTheEdit = [move.guess('first', 'Run the tests'), move.play, move.approve, move.play];

export default defineExercise({
  title: 'Fix the failing tests',
  workspace: 'slugs',
  tools: TOOLS,
  tabs: ['sequence', 'request', 'files'],
  openFile: 'slug.sh',
  prompt: 'Fix the failing tests.',
  reasons: [{ text: ONE_COMMAND, tool: 'Edit' }],

  *script() {
    const first = yield* tryCall('Bash', TEST, {
      note: 'The model starts by gathering context. If the command fails, the loop carries on, because what it printed is a result like any other.',
    });
    if (first.failure) return 'I was not allowed to run the tests, so I changed nothing.';
    if (first.ok) return 'The tests already pass, so I changed nothing.';
    yield* readBoth();
    yield* mendScript();
    return reportOn(yield* verify());
  },

  predictions: [
    {
      id: 'first',
      question: 'What will the model ask to do first?',
      options: ['Run the tests', 'Read the code', 'Edit the code'],
      answer: ({ calls: [first] }) =>
        first && (first.name === 'Bash' ? 'Run the tests' : 'Read the code'),
      because: () =>
        'The model has not seen the code or any error yet. Running the tests tells it what is wrong, and so what to read.',
    },
  ],
  goals: [
    predict('Predict the model’s first call'),
    {
      label: 'Let the agent get the tests to pass',
      check: (run) =>
        gradeRepair(run, {
          praise: praiseFor(run),
          advice:
            'Press Back until a permission prompt returns, and answer Yes or pick the reason that it offers.',
        }),
    },
  ],
  hints: [
    'Choose a prediction, and then press Step or Play. Answer Yes at each permission prompt.',
    'To see the model change its plan, choose “No, and say why” at the Edit, and pick the reason that is offered.',
  ],
  solution: {
    explanation:
      'Let every call run. The agent runs the tests, reads two files, edits one of them, and runs the tests again.',
    moves: [move.predicting({ first: 'Run the tests' })],
  },
  right: {
    'asks for a different edit': [...untilTheEdit, move.reject(ONE_COMMAND), move.finish],
    'skips the last test run': [...untilTheEdit, move.approve, move.play, move.reject()],
  },
  wrong: {
    'rejects the test run': [move.play, move.reject('No.'), move.finish],
    'gives a reason of its own': [...untilTheEdit, move.reject('Use sed.'), move.finish],
    'writes the expected answers in': [
      move.edit('slug.sh', '[ "$1" = "tool use" ] && echo tool-use || echo the-agent-loop\n'),
      move.predicting({ first: 'Run the tests' }),
    ],
  },
});
