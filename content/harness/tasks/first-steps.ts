import { giveUp, use, type Task } from '#src/course/workbench/try-it/authoring.ts';

export const whatIsASlug: Task = {
  text: 'What is a slug?',
  shows: 'One request and one answer, with no tool.',
  since: 'harness/the-loop/request',
  script: () =>
    'A slug is the part of a web address that names a page, such as `the-agent-loop`. It is usually the title, in lower case and with hyphens for spaces.',
};

export const compareWithReadme: Task = {
  text: 'Does slug.sh do what the README says?',
  shows: 'The model reads two files at once.',
  since: 'harness/the-loop/loop',
  *script(turn) {
    const [readme, code] = yield* turn.call(
      'I will read both files.',
      use('read_file', { path: 'README.md' }),
      use('read_file', { path: 'slug.sh' }),
    );
    if (readme.isError || !readme.text.includes('lower case')) giveUp('read `README.md`', readme);
    if (code.isError || !code.text.includes(`"$1" | tr ' ' '-'`)) giveUp('read `slug.sh`', code);
    return 'Only half of it. The README promises lower case and hyphens. `slug.sh` turns spaces into hyphens, but it leaves capitals as they are.';
  },
};
