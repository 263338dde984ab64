import {
  call,
  contentOf,
  defineExercise,
  move,
  outcome,
  predict,
  tryCall,
  type Prediction,
} from '#course';
import {
  hasPackage,
  hasVersion,
  HEALTH,
  isTidy,
  MAIN,
  PACKAGE,
  SCENARIO,
  THREE_JOBS,
  tidied,
  VERSION,
} from './jobs.ts';

/** Asked once the calls before it have their results, and settled by the model's next calls. */
const job = (
  id: string,
  question: string,
  [from, to]: [number, number],
  options: string[],
  because: string,
): Prediction => ({
  id,
  question,
  options,
  when: ({ calls }) => calls.filter(({ result }) => result).length >= from,
  answer: ({ calls }) =>
    calls.length >= to
      ? calls
          .slice(from, to)
          .map(({ name }) => name)
          .join(', then ')
      : undefined,
  because: () => because,
});

export default defineExercise({
  ...SCENARIO,
  title: 'Three jobs',
  tabs: ['files', 'decision', 'sequence', 'request', 'settings'],
  prompt: THREE_JOBS,

  *script() {
    let source = contentOf(
      yield* call('Read', { file_path: MAIN }, { say: 'First, the endpoint.' }),
    );
    const added = yield* tryCall(
      'Edit',
      { file_path: MAIN, old_string: HEALTH, new_string: HEALTH + VERSION },
      { note: 'To add text, Edit replaces a neighbouring line with itself and more.' },
    );
    if (!added.ok) return `The endpoint was not added, so I have stopped. ${added.output}`;
    source = source.replace(HEALTH, HEALTH + VERSION);

    yield* call(
      'Write',
      { file_path: PACKAGE, content: '' },
      { say: 'Now the package.', note: 'Write makes the missing folder too.' },
    );
    yield* call(
      'Write',
      { file_path: MAIN, content: tidied(source) },
      {
        say: 'Last, the title and the imports.',
        note: 'The diff is small, but the model had to write out every line.',
      },
    );
    return 'All three are done.';
  },

  predictions: [
    job(
      'endpoint',
      'Job 1 adds a few lines to an existing file. Which calls?',
      [0, 2],
      ['Edit', 'Read, then Edit', 'Write'],
      'It needs the exact text to attach the new lines to.',
    ),
    job(
      'package',
      'Job 2 creates an empty file. Which calls?',
      [2, 3],
      ['Edit', 'Read, then Write', 'Write'],
      'There is nothing to read, and nothing to match.',
    ),
    job(
      'rewrite',
      'Job 3 changes three places in a short file that it has read. Which one call can do that?',
      [3, 4],
      ['Edit', 'Write'],
      'Three Edits would work too. The next exercise compares them.',
    ),
  ],
  goals: [
    predict('Predict each job'),
    {
      label: 'Get all three done',
      check: (run) =>
        outcome(
          run,
          hasVersion(run) && hasPackage(run) && isTidy(run),
          'One Read, one Edit and two Writes did it.',
          'The agent stopped with a job not done. Go back to its last prompt, and answer Yes.',
        ),
    },
  ],
  hints: [
    'Does the file exist? How much of it changes?',
    'Choose an answer, press Step until the next question appears, and say Yes to each prompt.',
  ],
  solution: {
    explanation:
      'A small change is a Read and an Edit. A new file is a Write, and so is a rewrite.',
    moves: [move.predicting({ endpoint: 'Read, then Edit', package: 'Write', rewrite: 'Write' })],
  },
  wrong: {
    'rejects the edit': [
      move.guess('endpoint', 'Edit'),
      move.play,
      move.reject('No.'),
      move.finish,
    ],
  },
});
