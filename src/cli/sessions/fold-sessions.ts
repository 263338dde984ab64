// How a command reads transcripts. Each session is reduced to a summary, and the summaries are handed
// to a fold in order.
import { createReadStream } from 'node:fs';
import { savedRunReader } from '../../storage/trace/reader.ts';
import { importTraces, type Source } from '../../traces/import/index.ts';
import type { ImportReport } from '../../traces/trace.ts';
import { findFiles, type FoundFiles } from '../find-files.ts';
import { SUMMARIES, type Summary, type SummaryName } from './summaries.ts';

const CHUNK_BYTES = 2 ** 18;

const sourceOf = ({ name, size }: FoundFiles['files'][number]): Source => ({
  name,
  size,
  chunks: () => createReadStream(name, { highWaterMark: CHUNK_BYTES }),
});

/** `start` makes an empty fold. It is called again if the files have to be read a second time. */
export async function foldSessions<
  Name extends SummaryName,
  Fold extends { add(summary: Summary<Name>): void },
>(
  paths: string[],
  summary: Name,
  start: () => Fold,
): Promise<ImportReport & { fold: Fold; sessions: number }> {
  const found = findFiles(paths);
  const { traces, refused, ...report } = await importTraces(
    found.files.map(sourceOf),
    savedRunReader,
    { previewLength: 0 },
  );
  const fold = start();
  for (const trace of traces) fold.add(SUMMARIES[summary](trace) as Summary<Name>);
  return { ...report, refused: [...found.refused, ...refused], fold, sessions: traces.length };
}
