import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printable } from '../text/control-characters.ts';
import { Tally } from '../traces/census.ts';
import { censusJson, remarksOn, rowsOf } from '../traces/report.ts';
import { printLines } from './output.ts';
import { foldSessions } from './sessions/fold-sessions.ts';

export const CENSUS_USAGE = 'census PATH... [--json]';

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
  const { fold, sessions, ...report } = await foldSessions(paths, 'outline', () => new Tally());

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
