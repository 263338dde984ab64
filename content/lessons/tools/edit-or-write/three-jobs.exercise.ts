import {
  call,
  callOrRevise,
  contentOf,
  defineExercise,
  met,
  move,
  predict,
  unmet,
  type Attempt,
  type Grade,
  type Prediction,
} from '#course';
import { faultInApp, faultInPackage, hasVersion, isAsScripted, isTidy } from './grade-app.ts';
import {
  HEALTH,
  MAIN,
  PACKAGE,
  SCENARIO,
  THREE_JOBS,
  tidied,
  UNTIDY,
  VERSION,
  whyNotTidy,
} from './jobs.ts';

const RENAME = 'Name the function get_version.';
const RENAMED = VERSION.replace('def version', 'def get_version');
const RETITLE = 'Make the title Learnpath API.';

const adding = (endpoint: string) => ({
  file_path: MAIN,
  old_string: HEALTH,
  new_string: HEALTH + endpoint,
});

/** A call that follows a rejected one is a second try at the same job, so it is left out. */
const firstTries = ({ calls }: Attempt) =>
  calls.filter((_, index) => calls[index - 1]?.result?.failure !== 'rejected');

/** Asked once the calls before it have run, and settled by the model's next calls. */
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
  when: (run) => run.succeeded('Read', 'Edit', 'Write').length >= from,
  answer(run) {
    const names = firstTries(run).map(({ name }) => name);
    return names.length >= to ? names.slice(from, to).join(', then ') : undefined;
  },
  because: () => because,
});

async function gradeJobs(run: Attempt): Promise<Grade | undefined> {
  if (!run.stopped) return undefined;
  if (isAsScripted(run)) {
    const done = run.succeeded('Edit', 'Write').length;
    return done === 3
      ? met('The three jobs took one Read, one Edit and two Writes.')
      : unmet(
          `The agent stopped with ${done} of the three jobs done. Press Back until the permission prompt returns, and answer Yes.`,
        );
  }
  const fault = faultInPackage(run) ?? (await faultInApp(run, [hasVersion, isTidy]));
  return fault ?? met('The app starts, and all three jobs are done.');
}

const predicting = move.predicting({
  endpoint: 'Read, then Edit',
  package: 'Write',
  rewrite: 'Write',
});
const untilAsked = { ...predicting, approve: false };

export default defineExercise({
  ...SCENARIO,
  title: 'Predict the calls for three jobs',
  tabs: ['files', 'decision', 'sequence', 'request', 'settings'],
  prompt: THREE_JOBS,
  reasons: [
    { text: RENAME, tool: 'Edit' },
    { text: RETITLE, tool: 'Write', file: MAIN },
  ],

  *script() {
    const source = contentOf(
      yield* call('Read', { file_path: MAIN }, { say: 'First, the endpoint.' }),
    );
    const renamed = yield* callOrRevise(
      'Edit',
      adding(VERSION),
      {
        note: 'Edit can only replace text. So to add lines, the model replaces the line before them with that same line and the new ones.',
      },
      {
        reason: RENAME,
        input: adding(RENAMED),
        say: 'I will call the function `get_version`.',
        note: 'The rejected Edit changed nothing. The model read your reason in its result, and has asked for a different Edit.',
      },
    );

    yield* call(
      'Write',
      { file_path: PACKAGE, content: '' },
      {
        say: 'Now the package.',
        note: 'The folder `models` does not exist yet, so Write makes that too.',
      },
    );

    const obstacle = whyNotTidy(source);
    if (obstacle) return obstacle;
    const content = tidied(source.replace(HEALTH, HEALTH + (renamed ? RENAMED : VERSION)));
    yield* callOrRevise(
      'Write',
      { file_path: MAIN, content },
      {
        say: 'Last, the title and the imports.',
        note: 'Only a few lines change, but Write replaces the whole file, so the model had to write out every line.',
      },
      {
        reason: RETITLE,
        input: { file_path: MAIN, content: content.replace('"Learnpath"', '"Learnpath API"') },
        say: 'I will make the title “Learnpath API”.',
        note: 'To change one word in a Write, the model had to write out the whole file again.',
      },
    );
    return 'All three are done.';
  },

  predictions: [
    job(
      'endpoint',
      'Job 1 adds a few lines to a file that already exists. Which calls will the model make?',
      [0, 2],
      ['Edit', 'Read, then Edit', 'Write'],
      'An Edit has to quote text from the file exactly, so the model must read the file first.',
    ),
    job(
      'package',
      'Job 2 creates an empty file. Which calls will the model make?',
      [2, 3],
      ['Edit', 'Read, then Write', 'Write'],
      'The file does not exist yet, so there is nothing to read and no text for an Edit to replace.',
    ),
    job(
      'rewrite',
      'Job 3 changes three separate places in a short file that the model has read. It will make one call. Which tool will it choose?',
      [3, 4],
      ['Edit', 'Write'],
      'One Write can change any number of places. Edit is a fair guess, since one large Edit would work too, but it has to give all the text between those places twice.',
    ),
  ],
  goals: [
    predict('Predict the calls for each job'),
    { label: 'Let the agent finish all three jobs', check: gradeJobs },
  ],
  hints: [
    'Ask two things about each job. Does the file exist yet? If it does, how much of it changes?',
    'Choose an answer, and press Step until the next question appears. Answer Yes at each permission prompt.',
  ],
  solution: {
    explanation:
      'A small change to a file takes a Read and an Edit. A new file takes a Write, and so does changing much of a short file.',
    moves: [predicting],
  },
  right: {
    'asks for another name': [untilAsked, move.reject(RENAME), predicting],
    'asks for another title': [
      ...[untilAsked, move.approve, untilAsked, move.approve, untilAsked],
      move.reject(RETITLE),
      predicting,
    ],
    'edits the file first': [move.edit(MAIN, `${UNTIDY}\n# A comment of my own.\n`), predicting],
  },
  wrong: {
    'rejects the edit': [untilAsked, move.reject('No.'), move.finish],
    'breaks the file first': [move.edit(MAIN, `${UNTIDY}\nundefined_name\n`), predicting],
  },
});
