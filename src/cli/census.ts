import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { printable } from '../text/control-characters.ts';
import { Tally } from '../traces/census.ts';
import { censusJson, remarksOn, rowsOf } from '../traces/report.ts';
import { printLines } from './output.ts';
import { foldSessions } from './sessions/fold-sessions.ts';
import { rerunInWorker } from './workers.ts';

export const CENSUS_USAGE = 'census PATH... [--json]';

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

function table(rows: string[][]): string {
  const lines = rows.map(([section, label = '', value = ''], index) => {
    const heading = section === rows[index - 1]?.[0] ? '' : `${index > 0 ? '\n' : ''}${section}\n`;
    return `${heading}  ${printable(label).padEnd(50)} ${printable(value)}\n`;
  });
  return lines.join('');
}

/** Returns the exit status: 1 if no file could be loaded. Throws on a mistake in the arguments. */
export async function census(args: string[], cwd: string): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' } },
  });
  if (positionals.length === 0)
    throw new Error(`Give at least one file or folder: ${CENSUS_USAGE}`);
  const paths = positionals.map((path) => resolve(cwd, path));
  if (isMainThread && (paths.length > 1 || paths.some(isFolder))) return rerunInWorker();
  const { fold, sessions, ...report } = await foldSessions(
    paths,
    'outline',
    (ids) => new Tally(ids),
  );

  const refusals = report.refused.map(({ name, why }) => `${name} ${why}.`);
  printLines([...refusals, ...remarksOn(report)], process.stderr);
  if (sessions === 0) {
    console.error('No transcript was found.');
    return 1;
  }
  const counts = fold.census();
  process.stdout.write(values.json ? censusJson(counts, report) : table(rowsOf(counts)));
  return 0;
}
