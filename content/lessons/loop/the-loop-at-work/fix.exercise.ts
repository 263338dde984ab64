import { defineExercise, move, outcome, predict, tryCall } from '#course';
import { isMended, mendScript, readBoth, TEST, TOOLS } from './slugs.ts';

export default defineExercise({
  title: 'Fix the failing tests',
  workspace: 'slugs',
  tools: TOOLS,
  tabs: ['sequence', 'request', 'files'],
  openFile: 'slug.sh',
  prompt: 'Fix the failing tests.',

  *script() {
    const first = yield* tryCall('Bash', TEST, {
      note: 'Gather context. A failing command is a result like any other.',
    });
    if (first.failure) return 'I was not allowed to run the tests, so I changed nothing.';
    if (first.ok) return 'The tests already pass, so I changed nothing.';
    yield* readBoth();
    return yield* mendScript();
  },

  predictions: [
    {
      id: 'first',
      question: 'What will the model do first?',
      options: ['Run the tests', 'Read the code', 'Edit the code'],
      answer: ({ calls: [first] }) =>
        first && (first.name === 'Bash' ? 'Run the tests' : 'Read the code'),
      because: () => 'It starts out knowing nothing of this project, not even which test fails.',
    },
  ],
  goals: [
    predict('Predict its first move'),
    {
      label: 'Get the tests to pass',
      check: async (run) =>
        outcome(
          run,
          await isMended(run),
          'It gathered, acted and verified.',
          'The agent stopped with a test still failing. Go back, and let its calls run.',
        ),
    },
  ],
  hints: ['Choose an answer, then press Step or Play. Answer Yes at each prompt.'],
  solution: {
    explanation: 'Let every call run.',
    moves: [move.predicting({ first: 'Run the tests' })],
  },
  wrong: { 'rejects the test run': [move.play, move.reject('No.'), move.finish] },
});
