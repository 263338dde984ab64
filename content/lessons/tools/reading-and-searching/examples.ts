import { move } from '#course';
import { callAt, runExample } from '#example';

const pattern = 'LOCK_SECONDS';

const search = await runExample({
  workspace: 'shop',
  moves: [
    move.call('Grep', { pattern }),
    move.call('Grep', { pattern, output_mode: 'count' }),
    move.call('Grep', { pattern, output_mode: 'content' }),
    move.call('Grep', { pattern: `${pattern} =`, output_mode: 'content' }),
    move.call('Read', { file_path: 'shop/accounts/gate.py' }),
    move.call('Read', { file_path: 'shop/config/limits.py' }),
    move.call('Read', { file_path: 'shop/config/limits.py', offset: 3, limit: 3 }),
    move.call('Glob', { pattern: 'shop/orders/*.py' }),
    move.call('Glob', { pattern: '*.py' }),
  ],
});

export const names = callAt(search, 0);
export const counts = callAt(search, 1);
export const lines = callAt(search, 2);
export const definition = callAt(search, 3);
export const wholeFiles = [callAt(search, 4), callAt(search, 5)];
export const range = callAt(search, 6);
export const oneFolder = callAt(search, 7);
export const everyFile = callAt(search, 8);

export const QUERIES = `SELECT name
FROM topics
WHERE id = 1;

SELECT title
FROM assets;

DELETE FROM drafts;
`;

/** Searches `QUERIES`, and returns the call with the numbers of the lines that it matched. */
export async function searchQueries(input: { pattern: string; multiline?: boolean }) {
  const run = await runExample({
    workspace: 'project',
    files: { 'queries.sql': QUERIES },
    moves: [move.call('Grep', { ...input, output_mode: 'content' })],
  });
  const call = callAt(run, 0);
  const matched = [...call.result.output.matchAll(/^queries\.sql:(\d+):/gm)];
  return { call, matched: matched.map(([, number]) => Number(number)) };
}
