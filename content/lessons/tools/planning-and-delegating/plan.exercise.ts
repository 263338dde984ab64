import {
  call,
  cannotFollow,
  defineExercise,
  refuseHandEdit,
  labelledValue,
  met,
  move,
  unmet,
  wordsOf,
  type Attempt,
  type Grade,
} from '#course';

const TASKS = ['Find out which licence to use', 'Name it in the README'];
const LICENCES = ['MIT', 'Apache', 'BSD', 'GPL', 'LGPL', 'AGPL', 'MPL', 'ISC', 'Unlicense'];
const FILLER = wordsOf(
  "a choose clause go I it it's let's licence license one please the under use we with",
);

/** The licence that an answer names, if it names one and says nothing else, such as "not". */
function licenceIn(answer: string): string | undefined {
  const words = wordsOf(answer).filter((word) => !FILLER.includes(word));
  const versions = words.filter((word) => /^v?\d/.test(word));
  const names = new Set(words.filter((word) => !versions.includes(word)));
  const name = LICENCES.find((licence) => names.has(licence.toLowerCase()));
  return name && names.size === 1 ? [name, ...new Set(versions)].join('-') : undefined;
}

function statusOf(index: number, done: number): string {
  if (index < done) return 'completed';
  return index === done ? 'in_progress' : 'pending';
}

const progress = (done: number) => ({
  todos: TASKS.map((content, index) => ({ content, status: statusOf(index, done) })),
});

const QUESTION = {
  question: 'Which licence should the project have?',
  options: [
    { label: 'Apache-2.0', description: 'Permissive, with a patent grant' },
    { label: 'MIT', description: 'Permissive and short' },
  ],
};

function gradeReadme(run: Attempt): Grade | undefined {
  if (!run.stopped) return undefined;
  const readme = run.file('README.md') ?? '';
  const given = labelledValue(readme, 'Licence') ?? labelledValue(readme, 'License');
  const again = 'Press Back until the question returns, and answer MIT.';
  if (run.succeeded('AskUserQuestion').length === 0)
    return unmet('The turn ended before the model had asked you which licence to use.');
  if (given === undefined) return unmet(`The README has no line that starts “Licence:”. ${again}`);
  if (licenceIn(given) !== 'MIT')
    return unmet(`The README gives the licence as ${given}. ${again}`);
  return (
    refuseHandEdit(run, 'README.md') ??
    met('Your answer reached the model as a tool’s result, and the README now says MIT.')
  );
}

const answering = (reply: string) => [move.play, move.choose(reply), move.finish];

export default defineExercise({
  title: 'Follow a to-do list, and answer a question',
  workspace: 'learnpath',
  mode: 'acceptEdits',
  tools: ['TodoWrite', 'AskUserQuestion', 'Read', 'Edit'],
  tabs: ['sequence', 'files', 'request'],
  drivers: ['scripted', 'you'],
  prompt: 'Add our licence to the README, on a line of its own: “Licence: …”.',

  *script() {
    yield* call('TodoWrite', progress(0), {
      note: 'The model writes down its plan before it starts. Once this call has run, the harness keeps the list in view for you.',
    });
    const asked = yield* call(
      'AskUserQuestion',
      { questions: [QUESTION] },
      { say: 'That is your decision, so I will ask.' },
    );
    const answer = asked.output.slice(`${QUESTION.question} → `.length);
    if (answer === '(no answer)') return 'You did not choose a licence, so I changed nothing.';
    const licence = licenceIn(answer);
    if (!licence)
      return `${cannotFollow(answer)} I understand only the name of one common licence, so I changed nothing.`;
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

  goals: [{ label: 'Answer the model’s question so that the README says MIT', check: gradeReadme }],
  hints: [
    'Press Step until the question appears. Choose MIT, press Answer, and step on to the end.',
  ],
  solution: {
    explanation:
      'Answer MIT. Your answer comes back to the model as the result of its call, and it carries on down its list.',
    moves: answering('MIT'),
  },
  right: {
    'types it in small letters': answering('mit'),
    'types its full name': answering('MIT licence'),
    'types a sentence': answering('Use the MIT License, please.'),
    'ticks it and types it too': answering('MIT, mit'),
    'asks as the model': [
      move.driver('you'),
      move.call('AskUserQuestion', { questions: [QUESTION] }),
      move.choose('MIT'),
      move.call('Read', { file_path: 'README.md' }),
      move.call('Edit', {
        file_path: 'README.md',
        old_string: '# Learnpath\n',
        new_string: '# Learnpath\n\n**License:** MIT\n',
      }),
      move.reply('Done.'),
    ],
  },
  wrong: {
    'picks the first option': answering('Apache-2.0'),
    'rules MIT out': answering('not MIT'),
    'names two licences': answering('MIT or Apache'),
    'names another licence': answering('bsd 3-clause'),
  },
});
