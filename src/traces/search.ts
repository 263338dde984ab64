import { hasMatch, patternOf } from './row-text.ts';
import { WholeRows, type TraceRows } from './whole-rows.ts';

export interface SearchResult {
  /** The indexes of the rows that match, in order. */
  matches: number[];
  /** How many rows have been searched. They are searched from the first. */
  searched: number;
  /** How many of those could not be read from their file, so that only their start was searched. */
  unreadable: number;
}

export interface SearchOptions {
  signal?: AbortSignal;
  onProgress?(soFar: SearchResult): void;
}

const REPORTS = 50;
/** A search of fewer rows than this ends before its progress could be read. */
const LEAST_ROWS_PER_REPORT = 200;

/**
 * Searches the whole text of every row. One row is read at a time, so a large file takes time but
 * no more memory. A search that is aborted returns what it has found so far.
 */
export async function searchRows(
  source: TraceRows,
  query: string,
  { signal, onProgress }: SearchOptions = {},
): Promise<SearchResult> {
  const { rows } = source;
  const pattern = patternOf(query);
  const wholeRows = new WholeRows(source);
  const rowsPerReport = Math.max(LEAST_ROWS_PER_REPORT, Math.ceil(rows.length / REPORTS));
  const result: SearchResult = { matches: [], searched: 0, unreadable: 0 };

  for (const [index, row] of rows.entries()) {
    if (signal?.aborted) break;
    // Even a row whose preview matches is read, since a preview has marks, such as "…", of its own.
    const whole = await wholeRows.wholeOf(row).catch(() => undefined);
    if (!whole) result.unreadable++;
    if (hasMatch(whole ?? row, pattern)) result.matches.push(index);
    if (++result.searched % rowsPerReport === 0)
      onProgress?.({ ...result, matches: [...result.matches] });
  }
  return result;
}
