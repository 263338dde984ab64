import { useEffect, useState } from 'react';
import type { AdviceGroup, AdviceInput } from '../../../policy/advise.ts';

export interface AdviceState {
  /** The latest answer. While `isStale`, it is the answer to an earlier input. */
  groups?: AdviceGroup[];
  isStale: boolean;
  /** Set if the worker failed. */
  retry?(): void;
}

/** Asks again whenever `input` is a new object, unless its answer is already `known`. */
export function useAdvice(input: AdviceInput, known?: AdviceGroup[]): AdviceState {
  const [answer, setAnswer] = useState<{ to: AdviceInput; groups: AdviceGroup[] }>();
  const [failed, setFailed] = useState<AdviceInput>();
  const hasFailed = failed === input;

  useEffect(() => {
    if (known || hasFailed) return;
    const asking = new AbortController();
    const { signal } = asking;
    import('./client.ts')
      .then(({ askForAdvice }) => askForAdvice(input, signal))
      .then(
        (groups) => signal.aborted || setAnswer({ to: input, groups }),
        () => signal.aborted || setFailed(input),
      );
    return () => asking.abort();
  }, [input, known, hasFailed]);

  if (known) return { groups: known, isStale: false };
  if (hasFailed) return { isStale: false, retry: () => setFailed(undefined) };
  return { groups: answer?.groups, isStale: answer?.to !== input };
}
