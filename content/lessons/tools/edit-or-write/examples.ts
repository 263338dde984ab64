import { move, type Move } from '#course';
import { callAt, runExample, type Example } from '#example';

export const PATH = 'settings.py';
const BEFORE = 'DEBUG = True\nPORT = 8042\nWORKERS = 4\n';
const AFTER = BEFORE.replace('8042', '9000');

const PROJECT = { workspace: 'project', files: { [PATH]: BEFORE } };
const read = move.call('Read', { file_path: PATH });
const write = (content: string) => move.call('Write', { file_path: PATH, content });
const edit = move.call('Edit', { file_path: PATH, old_string: '8042', new_string: '9000' });
const userAddsLine = move.edit(PATH, `${BEFORE}TIMEOUT = 30\n`);

/** Reads the file and then makes these moves. Returns the last call, and the file as it ends up. */
async function afterRead(moves: Move[], failures?: Example['failures']) {
  const run = await runExample({ ...PROJECT, moves: [read, ...moves], failures });
  return { call: callAt(run, -1), file: run.file(PATH) };
}

export const edited = await afterRead([edit]);
export const written = await afterRead([write(AFTER)]);
export const writtenCarelessly = await afterRead([write(AFTER.replace('WORKERS = 4\n', ''))]);
export const editedLate = await afterRead([userAddsLine, edit]);
export const writtenLate = await afterRead([userAddsLine, write(AFTER)], ['stale']);

const creating = await runExample({
  ...PROJECT,
  moves: [move.call('Write', { file_path: 'docs/NOTES.md', content: '# Notes\n' })],
});
export const created = callAt(creating, 0);
