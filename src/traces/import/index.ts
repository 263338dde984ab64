import type { ImportResult } from '../trace.ts';
import type { Detail } from './builder.ts';
import { combineReports, type FileReport } from './file-report.ts';
import { Importer, type SavedRuns } from './importer.ts';
import { LIMITS, type Chunks } from './records.ts';
import { marksOf, ReusedIdFinder, separateReusedIds } from './reused-ids.ts';
import { inReadingOrder } from './subagent-files.ts';

export interface Source {
  /** The file's name, including its folders if it was part of a folder that was picked. */
  name: string;
  size: number;
  chunks(): Chunks;
}

export interface ImportOptions extends Partial<Detail> {
  onProgress?(fraction: number): void;
}

/** Returns the bytes in some files. Throws if they are too many for one import. */
export function checkedSizeOf(files: { size: number }[]): number {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > LIMITS.importGigabytes * 2 ** 30)
    throw new Error(
      `That is over ${LIMITS.importGigabytes} GB, the limit for one import. Choose fewer files.`,
    );
  return total;
}

/** Reads transcripts of any supported format. A file that is refused does not stop the others. */
export async function importTraces(
  sources: Source[],
  savedRuns: SavedRuns,
  { previewLength = Infinity, isForCensus, onProgress }: ImportOptions = {},
): Promise<ImportResult> {
  const total = checkedSizeOf(sources);
  let done = 0;
  async function* withProgress(source: Source) {
    for await (const chunk of source.chunks()) {
      yield chunk;
      onProgress?.((done += chunk.length) / total);
    }
  }

  const importer = new Importer(savedRuns, { previewLength, isForCensus });
  const reports: FileReport[] = [];
  const numbered = sources.map((source, file) => ({ name: source.name, source, file }));
  for (const { name, source, file } of inReadingOrder(numbered))
    reports.push(await importer.read(name, withProgress(source), file));

  const sessions = importer.finish();
  const traces = sessions.map(({ trace }) => trace);
  const reused = reusedAmong(sessions);
  const affected = traces.filter((trace) => separateReusedIds(trace, reused));
  const names = affected.map(({ name }) => name);
  return { traces, ...combineReports(reports, names) };
}

function reusedAmong(sessions: ReturnType<Importer['finish']>): Set<string> {
  const [first, second] = sessions;
  if (first && !second) return first.reusedIds;
  const finder = new ReusedIdFinder();
  for (const { trace, reusedIds } of sessions) finder.add(marksOf(trace, reusedIds));
  return finder.reused;
}

export function sourceOf(name: string, blob: Blob): Source {
  return {
    name,
    size: blob.size,
    async *chunks() {
      const reader = blob.stream().getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    },
  };
}
