import { move, type Move } from '#course';
import { callAt, runExample, type Example } from '#example';
import { FILES } from './installed.ts';

export const PATH = 'server.py';

const EDIT = move.call('Edit', { file_path: PATH, old_string: '8042', new_string: '9000' });
const SED = move.call('Bash', { command: `sed -i 's/8042/9000/' ${PATH}` });

async function change(text: string, call: Move, failures?: Example['failures']) {
  const moves = [move.call('Read', { file_path: PATH }), call];
  const run = await runExample({ workspace: 'project', files: { [PATH]: text }, moves, failures });
  return { call: callAt(run, 1), before: text, after: run.file(PATH) };
}

/** Changes the port in a file with this text, once with Edit and once with `sed`. */
export async function changeBothWays(text: string, editFailures?: Example['failures']) {
  return [await change(text, EDIT, editFailures), await change(text, SED)];
}

const searches = await runExample({
  files: FILES,
  moves: [
    move.call('Grep', { pattern: 'from fastapi' }),
    move.call('Bash', { command: "grep -rn 'from fastapi' ." }),
    move.call('Bash', { command: "grep -rl 'from fastapi' ." }),
    move.call('Bash', { command: "rg -n 'from fastapi'" }),
  ],
});

export const grepTool = callAt(searches, 0);
export const plainGrep = callAt(searches, 1);
export const namesOnly = callAt(searches, 2);
export const ripgrep = callAt(searches, 3);
