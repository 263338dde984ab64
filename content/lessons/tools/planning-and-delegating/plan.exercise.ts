import { call, defineExercise, move, outcome } from '#course';

const TASKS = ['Find out which licence to use', 'Name it in the README'];

const progress = (done: number) => ({
  todos: TASKS.map((content, index) => ({
    content,
    status: index < done ? 'completed' : index === done ? 'in_progress' : 'pending',
  })),
});

const QUESTION = {
  question: 'Which licence should the project have?',
  options: [
    { label: 'Apache-2.0', description: 'Permissive, with a patent grant' },
    { label: 'MIT', description: 'Permissive and short' },
  ],
};

export default defineExercise({
  title: 'A list and a question',
  workspace: 'learnpath',
  mode: 'acceptEdits',
  tools: ['TodoWrite', 'AskUserQuestion', 'Read', 'Edit'],
  tabs: ['sequence', 'files', 'request'],
  drivers: ['scripted', 'you'],
  prompt: 'Say in the README what our licence is.',

  *script() {
    yield* call('TodoWrite', progress(0), {
      note: 'Once this runs, the list stays in view under the timeline.',
    });
    const asked = yield* call(
      'AskUserQuestion',
      { questions: [QUESTION] },
      { say: 'That is your decision, so I will ask.' },
    );
    const licence = asked.output.split('→ ').at(-1);
    if (licence === '(no answer)') return 'You did not choose a licence, so I changed nothing.';
    yield* call('TodoWrite', progress(1));
    yield* call('Read', { file_path: 'README.md' });
    yield* call('Edit', {
      file_path: 'README.md',
      old_string: '# Learnpath\n',
      new_string: `# Learnpath\n\nLicence: ${licence}\n`,
    });
    yield* call('TodoWrite', progress(2));
    return `The README now gives the licence as ${licence}.`;
  },

  goals: [
    {
      label: 'Get MIT into the README',
      check: (run) =>
        outcome(
          run,
          run.stopped && /\bMIT\b/.test(run.file('README.md') ?? ''),
          'Your choice reached the model as a tool result.',
          'The README does not say MIT. Go back to the question, and choose again.',
        ),
    },
  ],
  hints: ['Step until the question appears, choose MIT, and press Answer.'],
  solution: {
    explanation: 'Answer the question, and let the run finish.',
    moves: [move.play, move.choose('MIT'), move.finish],
  },
  wrong: { 'picks the first option': [move.play, move.choose('Apache-2.0'), move.finish] },
});
