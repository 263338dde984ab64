import {
  call,
  defineExercise,
  move,
  outcome,
  predict,
  together,
  unmet,
  type Attempt,
} from '#course';
import { migration, MIGRATION, MODELS, PACKAGE, SCHEMAS } from './sources.ts';

const wantsUpperCase = (notes = '') => /SQL.*(upper|capital)/i.test(notes);
const built = (run: Attempt) =>
  /create table assets/i.test(run.file(MIGRATION) ?? '') &&
  run.file(SCHEMAS)?.includes('field_validator');

const upperCase = move.edit('CLAUDE.md', '# Learnpath\n\n- Write SQL keywords in upper case.\n');

export default defineExercise({
  title: 'The data layer',
  workspace: 'learnpath',
  saved: true,
  tools: ['Read', 'Write', 'Edit', 'Glob'],
  tabs: ['files', 'decision', 'sequence', 'request', 'settings'],
  openFile: 'CLAUDE.md',
  prompt: `Write ${MIGRATION}, with tables for topics and assets, and Pydantic models for both in ${SCHEMAS}. An asset has a type and a rating from 1 to 5.`,

  *script() {
    const notes = yield* call(
      'Read',
      { file_path: 'CLAUDE.md' },
      { say: 'I will check the project’s conventions first.' },
    );
    const upper = wantsUpperCase(notes.output);
    yield* call(
      'Write',
      { file_path: MIGRATION, content: migration(upper) },
      { say: `I will write the keywords in ${upper ? 'upper' : 'lower'} case.` },
    );
    yield* together([
      { name: 'Write', input: { file_path: PACKAGE, content: '' } },
      { name: 'Write', input: { file_path: SCHEMAS, content: MODELS } },
    ]);
    return 'The migration and the models are written. Nothing has run them yet.';
  },

  predictions: [
    {
      id: 'edits',
      question: 'It will create three files. How many Edits will that take?',
      options: ['None', 'One', 'Three'],
      answer: (run) => (run.stopped ? ['None', 'One'][run.callsTo('Edit').length] : undefined),
      because: () => 'There was no text to replace.',
    },
  ],
  goals: [
    predict('Predict the calls'),
    {
      label: 'Get the migration and the models',
      check: (run) =>
        outcome(run, built(run), '', 'A file is missing. Go back, and approve each Write.'),
    },
    {
      label: 'Have `CLAUDE.md` change the SQL',
      check(run) {
        if (!wantsUpperCase(run.file('CLAUDE.md')))
          return run.stopped
            ? unmet('Now make `CLAUDE.md` ask for SQL keywords in upper case, and run again.')
            : undefined;
        return outcome(
          run,
          run.stopped && run.file(MIGRATION)?.includes('CREATE TABLE'),
          'The migration followed your rule. This build carries over to the next lesson.',
          'The migration was written before your change. Run again.',
        );
      },
    },
  ],
  hints: [
    'In `CLAUDE.md`, change “lower case” to “upper case”.',
    '“Run again with your changes” is at the end of the timeline.',
  ],
  solution: {
    explanation: 'Build it once, change the rule, and build it again.',
    moves: [move.predicting({ edits: 'None' }), upperCase, move.rerun(), move.finish],
  },
  wrong: { 'changes the rule too late': [move.predicting({ edits: 'None' }), upperCase] },
});
