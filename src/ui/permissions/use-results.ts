import { useEffect, useState } from 'react';
import type { Expectation } from '../../policy/permission-tests.ts';
import type { CallResult } from './examine.ts';
import type { Examiner } from './use-examiner.ts';

/** How long to work before letting the page handle a key press. */
const SLICE_MS = 20;

export type Results = ReadonlyMap<string, CallResult>;

/**
 * Judges a list of calls a few at a time, so that a long list never blocks typing. The earlier
 * results stay until the new ones are complete.
 */
export function useResults(
  expectations: Expectation[],
  { examine }: Examiner,
): Results | undefined {
  const [results, setResults] = useState<Results>();
  useEffect(() => {
    if (!examine) return undefined;
    const found = new Map<string, CallResult>();
    const waiting = expectations.map(({ line }) => line);
    const work = () => {
      const deadline = performance.now() + SLICE_MS;
      while (waiting.length > 0 && performance.now() < deadline) {
        const line = waiting.pop() ?? '';
        found.set(line, examine(line));
      }
      if (waiting.length > 0) timer = setTimeout(work);
      else setResults(found);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [expectations, examine]);
  return results;
}
