// Reads the files of one session, and reduces it to a summary. This is the work that threads share.
import { closeSync, openSync, readSync } from 'node:fs';
import type { FileReport } from '../../traces/import/file-report.ts';
import { Importer } from '../../traces/import/importer.ts';
import { marksOf, separateReusedIds, type ResponseMarks } from '../../traces/import/reused-ids.ts';
import { SUMMARIES, type SummaryName } from './summaries.ts';

/** One reading of a folder. */
export interface Job {
  /** The names of each session's files. */
  groups: string[][];
  summary: SummaryName;
  /** What the subagents' .meta.json files say. */
  links: Map<string, string>;
  /** The response ids that are known to have been reused. */
  reused: Set<string>;
}

export interface GroupResult {
  /** The group's place in the job. */
  index: number;
  reports: FileReport[];
  /** There is one, unless the files were refused or do not belong together after all. */
  sessions: { name: string; summary: unknown; marks: ResponseMarks; hasReusedIds: boolean }[];
}

/** Saved runs are rare here, and loading their schema takes as long as reading 5 MB. */
export const loadSavedRuns = async () =>
  (await import('../../storage/trace/reader.ts')).savedRunReader;

/** The text of a much larger chunk would be a large object to V8, and those are slow to make. */
const CHUNK_BYTES = 2 ** 16;
/** A new buffer for each of thousands of files would be freed too late. */
const spareBuffers: Buffer[] = [];

export function* chunksOf(name: string): Generator<Uint8Array> {
  const file = openSync(name, 'r');
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let length; (length = readSync(file, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    spareBuffers.push(buffer);
    closeSync(file);
  }
}

async function readGroup(job: Job, index: number): Promise<GroupResult> {
  const { summarize, detail } = SUMMARIES[job.summary];
  const importer = new Importer(loadSavedRuns, detail, job.links);
  const reports: FileReport[] = [];
  for (const name of job.groups[index] ?? [])
    reports.push(await importer.read(name, chunksOf(name)));

  const sessions = importer.finish().map(({ trace, reusedIds }) => {
    const marks = marksOf(trace, reusedIds);
    const hasReusedIds = separateReusedIds(trace, job.reused);
    return { name: trace.name, summary: summarize(trace), marks, hasReusedIds };
  });
  return { index, reports, sessions };
}

/** Reads groups until none is left. `taken` counts those that any of the threads has begun. */
export async function* takeGroups(job: Job, taken: Int32Array): AsyncGenerator<GroupResult> {
  for (let index; (index = Atomics.add(taken, 0, 1)) < job.groups.length;)
    yield readGroup(job, index);
}
