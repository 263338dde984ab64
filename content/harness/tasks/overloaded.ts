import { giveUp, use, type Task } from '#src/course/workbench/try-it/authoring.ts';

export const overloaded: Task = {
  text: 'How do I run the tests?',
  shows: 'The API is overloaded twice, and then asks for a wait, before the model answers.',
  since: 'harness/when-things-go-wrong/errors',
  *script(turn) {
    yield* turn.fail(529, 'Overloaded');
    yield* turn.fail(529, 'Overloaded');
    const [readme] = yield* turn.call(
      'The README should say.',
      use('read_file', { path: 'README.md' }),
    );
    if (readme.isError || !readme.text.includes('bash test.sh')) giveUp('read `README.md`', readme);
    yield* turn.fail(429, 'Too many requests', { 'retry-after': '20' });
    return 'The README says to run `bash test.sh`.';
  },
};
