import { giveUp, use, type Task } from '#src/course/workbench/try-it/authoring.ts';

const EXAMPLE = '#!/bin/bash\nbash slug.sh "my first post"\n';

export const writeExample: Task = {
  text: 'Write an example script, and run it',
  shows: 'The model creates a file, and runs a command.',
  since: 'harness/tools-and-dispatch/tools',
  *script(turn) {
    turn.needs('write_file', 'bash');
    const [written] = yield* turn.call(
      'I will write a script that makes one slug.',
      use('write_file', { path: 'example.sh', content: EXAMPLE }),
    );
    if (written.isError) giveUp('write `example.sh`', written);
    const [ran] = yield* turn.call(
      'Now I will run it.',
      use('bash', { command: 'bash example.sh' }),
    );
    if (ran.isError || !ran.text.includes('my-first-post')) giveUp('run `example.sh`', ran);
    return 'I wrote `example.sh` and ran it. It printed `my-first-post`.';
  },
};

const RUN_TESTS = use('bash', { command: 'bash test.sh' });
const HYPHENS = `tr ' ' '-'`;
const LOWER_CASE_AND_HYPHENS = `tr 'A-Z' 'a-z' | ${HYPHENS}`;

const hasFailure = (output: string) => output.includes('FAIL ');
const allPass = (output: string) => !hasFailure(output) && /ok +The Agent Loop/.test(output);

export const makeTestsPass: Task = {
  text: 'Make the tests pass',
  shows: 'The model runs the tests, reads the code, fixes it and tests again.',
  since: 'harness/an-edit-tool/edit',
  opens: 'harness/take-it-home/compact',
  *script(turn) {
    turn.needs('bash', 'read_file');
    const [before] = yield* turn.call('I will run the tests first.', RUN_TESTS);
    if (allPass(before.text)) return 'The tests already pass, so I changed nothing.';
    if (!hasFailure(before.text)) giveUp('run the tests', before);
    turn.note('`bash test.sh` has a test that fails.');

    const path = 'slug.sh';
    const [code] = yield* turn.call(
      'A test fails. I will read the script.',
      use('read_file', { path }),
    );
    if (code.isError || !code.text.includes(HYPHENS)) giveUp('read `slug.sh`', code);
    turn.note('`slug.sh` never turns capitals into lower case.');

    const canEdit = turn.has('edit_file');
    // A harness may number the lines that it reads, and writing those back would break the file.
    if (!canEdit && !code.text.startsWith('#!')) giveUp('get the exact text of `slug.sh`', code);
    const content = code.text.replace(HYPHENS, LOWER_CASE_AND_HYPHENS);
    const [changed] = yield* canEdit
      ? turn.call(
          'It never turns capitals into lower case. I will add that.',
          use('edit_file', { path, old_text: HYPHENS, new_text: LOWER_CASE_AND_HYPHENS }),
        )
      : turn.call(
          'It never turns capitals into lower case. I have no `edit_file`, so I will write the whole file again.',
          use('write_file', { path, content }),
        );
    if (changed.isError) giveUp('change `slug.sh`', changed);

    const [after] = yield* turn.call('Now I will run the tests again.', RUN_TESTS);
    if (after.isError || !allPass(after.text)) giveUp('run the tests again', after);
    return 'The tests pass. `slug.sh` now turns capitals into lower case, before it adds the hyphens.';
  },
};
