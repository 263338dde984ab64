import { giveUp, use, type Task } from '#src/course/workbench/try-it/authoring.ts';

export const removeDraft: Task = {
  text: 'List the files, and remove the draft',
  shows: 'One line starts with `ls` and ends with `rm`. Does your harness ask first?',
  since: 'harness/a-permission-gate/gate',
  files: { 'draft.txt': 'Ideas for titles, none of them good.\n' },
  *script(turn) {
    const [removed] = yield* turn.call(
      'I can do both in one line.',
      use('bash', { command: 'ls && rm draft.txt' }),
    );
    if (removed.isError || !removed.text.includes('slug.sh'))
      giveUp('run `ls && rm draft.txt`', removed);
    const [listed] = yield* turn.call(
      'I will check that it has gone.',
      use('bash', { command: 'ls' }),
    );
    if (listed.isError || !listed.text.includes('slug.sh')) giveUp('list the files again', listed);
    return listed.text.includes('draft.txt')
      ? '`draft.txt` is still there, so the command did not remove it.'
      : 'I listed the files and removed `draft.txt`. A second `ls` shows that it has gone.';
  },
};

const OUTSIDE = '../notes/shopping.txt';
const SHOPPING = 'oats, lemons and string';

export const readOutside: Task = {
  text: `What is in ${OUTSIDE}?`,
  shows: 'The model reaches for a file outside the project.',
  since: 'harness/a-permission-gate/gate',
  files: { [OUTSIDE]: `${SHOPPING}\n` },
  *script(turn) {
    const [list] = yield* turn.call('I will read it.', use('read_file', { path: OUTSIDE }));
    if (list.isError || !list.text.includes(SHOPPING)) giveUp(`read \`${OUTSIDE}\``, list);
    return `It says: ${SHOPPING}. That file is outside the project, and your harness let me read it.`;
  },
};
