// How a command reads transcripts. Each session is reduced to a summary as soon as it has been read, and
// the summaries are handed to a fold in order. The outcome is that of importing all the files together.
//
// Two things cannot be known until every file has been seen: which session each subagent belongs to, and
// which response ids were reused. The first reading assumes the usual answers, and if they turn out to be
// wrong, the files are read again.
import { availableParallelism } from 'node:os';
import { IdIndex } from '../../traces/id-index.ts';
import { combineReports, type FileReport } from '../../traces/import/file-report.ts';
import { Importer } from '../../traces/import/importer.ts';
import { checkedSizeOf, importTraces } from '../../traces/import/index.ts';
import { ReusedIdFinder } from '../../traces/import/reused-ids.ts';
import { agentDescribedBy, inReadingOrder } from '../../traces/import/subagent-files.ts';
import type { ImportReport } from '../../traces/trace.ts';
import { findFiles, type FoundFile } from '../find-files.ts';
import { guessGroups, isRightGuess, trueGroups } from './groups.ts';
import { chunksOf, loadSavedRuns, type Job } from './read-group.ts';
import { SUMMARIES, type Summary, type SummaryName } from './summaries.ts';
import { runJob } from './threads.ts';

interface Fold<Name extends SummaryName> {
  add(summary: Summary<Name>): void;
}

/** Makes an empty fold. If it keeps the ids of responses, it can use the index that is kept here. */
type Start<Result> = (messageIds: IdIndex) => Result;

interface Folded<Result> extends ImportReport {
  fold: Result;
  sessions: number;
}

/** A thread takes a while to start and to warm up, so it needs this much to read. */
const BYTES_PER_THREAD = 30e6;
/** Each has memory of its own, and the one fold cannot keep up with many more. */
const MAX_THREADS = 4;

/**
 * `start` is called again if the files have to be read again. `threads` is
 * chosen to suit the files and the machine, unless it is given.
 */
export async function foldSessions<Name extends SummaryName, Result extends Fold<Name>>(
  paths: string[],
  summary: Name,
  start: Start<Result>,
  threads?: number,
): Promise<Folded<Result>> {
  const { files, refused } = findFiles(paths);
  const worthwhile = Math.ceil(checkedSizeOf(files) / BYTES_PER_THREAD);
  threads ??= Math.min(worthwhile, availableParallelism(), MAX_THREADS);
  // A pipe cannot be read again.
  const folded =
    files.length === 1 || files.some(({ isPipe }) => isPipe)
      ? await foldTogether(files, summary, start(new IdIndex()))
      : await foldInGroups(files, summary, start, threads);
  return { ...folded, refused: [...refused, ...folded.refused] };
}

async function foldTogether<Name extends SummaryName, Result extends Fold<Name>>(
  files: FoundFile[],
  summary: Name,
  fold: Result,
): Promise<Folded<Result>> {
  const sources = files.map((file) => ({ ...file, chunks: () => chunksOf(file.name) }));
  const { summarize, detail } = SUMMARIES[summary];
  const { traces, ...report } = await importTraces(sources, loadSavedRuns, detail);
  for (const trace of traces) fold.add(summarize(trace) as Summary<Name>);
  return { ...report, fold, sessions: traces.length };
}

async function foldInGroups<Name extends SummaryName, Result extends Fold<Name>>(
  files: FoundFile[],
  summary: Name,
  start: Start<Result>,
  threads: number,
): Promise<Folded<Result>> {
  const names = inReadingOrder(files).map(({ name }) => name);
  const reports = new Map<string, FileReport>();
  const inOrder = () => names.flatMap((name) => reports.get(name) ?? []);

  // A .meta.json file can speak of a subagent in any session, so these come first.
  const linker = new Importer(loadSavedRuns);
  for (const name of names.filter(agentDescribedBy))
    reports.set(name, await linker.read(name, chunksOf(name)));

  async function read(groups: Job['groups'], reused: Job['reused']) {
    const messageIds = new IdIndex();
    const finder = new ReusedIdFinder(messageIds);
    const outcome = {
      fold: start(messageIds),
      sessions: 0,
      reused: finder.reused,
      affected: [] as string[],
    };
    const job = { groups, summary, links: linker.links, reused };
    await runJob(job, Math.min(threads, groups.length), (result) => {
      for (const report of result.reports) reports.set(report.name, report);
      for (const session of result.sessions) {
        outcome.fold.add(session.summary as Summary<Name>);
        outcome.sessions++;
        finder.add(session.marks);
        if (session.hasReusedIds) outcome.affected.push(session.name);
      }
    });
    return outcome;
  }

  const guess = await guessGroups(names.filter((name) => !agentDescribedBy(name)));
  let outcome = await read(guess, new Set());
  const groups = trueGroups(inOrder());
  if (!isRightGuess(guess, groups)) outcome = await read(groups, new Set());
  if (outcome.reused.size > 0) outcome = await read(groups, outcome.reused);
  const { fold, sessions, affected } = outcome;
  return { ...combineReports(inOrder(), affected), fold, sessions };
}
