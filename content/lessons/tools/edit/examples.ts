import { move } from '#course';
import { callAt, runExample } from '#example';
import { PATH, SHAPES } from './shapes.ts';

const PROJECT = { workspace: 'project', files: { [PATH]: SHAPES } };
const read = move.call('Read', { file_path: PATH });
const edit = (old_string: string, new_string: string) =>
  move.call('Edit', { file_path: PATH, old_string, new_string });

const rename = edit('def area(', 'def rectangle_area(');

const firstTry = await runExample({
  ...PROJECT,
  moves: [rename, read, rename],
  failures: ['not-read'],
});
export const unread = callAt(firstTry, 0);
export const renamed = callAt(firstTry, 2);

const overtaken = await runExample({
  ...PROJECT,
  moves: [read, move.edit(PATH, SHAPES.replace('def area', 'def size')), rename],
  failures: ['stale'],
});
export const stale = callAt(overtaken, 1);

export const OLD_LINE = '    return 2 * (width + height)';
export const NEW_LINE = '    return 2 * width + 2 * height';
export const LINE_NUMBER = SHAPES.split('\n').indexOf(OLD_LINE) + 1;

/** The file after the same change is made in two ways, if `added` went in at the top after the Read. */
export async function changedAfter(added: string[]) {
  const moved = [...added, SHAPES].join('\n');
  const run = await runExample({
    ...PROJECT,
    moves: [read, move.edit(PATH, moved), edit(OLD_LINE, NEW_LINE)],
  });
  const lines = moved.split('\n');
  return {
    byString: run.file(PATH),
    byNumber: lines.with(LINE_NUMBER - 1, NEW_LINE).join('\n'),
    overwritten: lines[LINE_NUMBER - 1],
  };
}
