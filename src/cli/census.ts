import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { savedRunReader } from '../storage/trace/reader.ts';
import { printable } from '../text/control-characters.ts';
import { censusOf } from '../traces/census.ts';
import { importTraces, type Source } from '../traces/import/index.ts';
import { censusJson, remarksOn, rowsOf } from '../traces/report.ts';
import { findFiles, type FoundFiles } from './find-files.ts';

export const CENSUS_USAGE = 'census PATH... [--json]';

const CHUNK_BYTES = 2 ** 18;

const sourceOf = ({ name, size }: FoundFiles['files'][number]): Source => ({
  name,
  size,
  chunks: () => createReadStream(name, { highWaterMark: CHUNK_BYTES }),
});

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
  const { files, refused } = findFiles(positionals.map((path) => resolve(cwd, path)));
  const imported = await importTraces(files.map(sourceOf), savedRunReader, { previewLength: 0 });
  imported.refused.unshift(...refused);

  for (const { name, why } of imported.refused) console.error(printable(`${name} ${why}.`));
  for (const remark of remarksOn(imported)) console.error(printable(remark));
  if (imported.traces.length === 0) {
    console.error('No transcript was found.');
    return 1;
  }
  const counts = censusOf(imported.traces);
  process.stdout.write(values.json ? censusJson(counts, imported) : table(rowsOf(counts)));
  return 0;
}
