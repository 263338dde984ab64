import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { SearchResult } from '../../traces/search.ts';
import type { OpenTrace } from './store.ts';

const TYPING_PAUSE_MS = 200;

export interface Search {
  /** What has been found. Just after the query changes, it is still what the last one found. */
  result?: SearchResult;
  isRunning: boolean;
  /** The part of the trace that has been searched, from 0 to 1. */
  progress: number;
  stop(): void;
  restart(): void;
}

interface Report {
  query: string;
  result: SearchResult;
  hasEnded: boolean;
}

/** Runs a search in the worker. It returns undefined while there is nothing to search for. */
export function useSearch({ reader, rows }: OpenTrace, query: string): Search | undefined {
  const [report, setReport] = useState<Report>();
  const [restarts, setRestarts] = useState(0);

  useEffect(() => {
    if (!query) return undefined;
    let isCurrent = true;
    const show = (hasEnded: boolean) => (result: SearchResult) => {
      if (isCurrent) setReport({ query, result, hasEnded });
      // Progress comes by a channel of its own, so some can arrive after the end.
      if (hasEnded) isCurrent = false;
    };
    const timer = setTimeout(
      () => reader.search(query, proxy(show(false))).then(show(true)),
      TYPING_PAUSE_MS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      void reader.stopSearch();
    };
  }, [reader, query, restarts]);

  if (!query && report) setReport(undefined);
  if (!query) return undefined;
  const own = report?.query === query ? report : undefined;
  const searched = own?.result.searched ?? 0;
  return {
    result: report?.result,
    isRunning: !own?.hasEnded,
    progress: rows.length > 0 ? searched / rows.length : 1,
    stop: () => void reader.stopSearch(),
    restart() {
      setReport(report && { ...report, hasEnded: false });
      setRestarts(restarts + 1);
    },
  };
}
