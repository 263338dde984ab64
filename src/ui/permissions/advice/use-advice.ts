import { useEffect, useState } from 'react';
import type { AdviceGroup, Question } from '../../../policy/advise.ts';

export interface AdviceState {
  /** The latest answer. While `isStale`, it is the answer to an earlier question. */
  groups?: AdviceGroup[];
  isStale: boolean;
  /** Set if the worker failed. */
  retry?(): void;
}

/** Asks again whenever `question` is a new object, unless its answer is already `known`. */
export function useAdvice(question: Question, known?: AdviceGroup[]): AdviceState {
  const [answer, setAnswer] = useState<{ to: Question; groups: AdviceGroup[] }>();
  const [failed, setFailed] = useState<Question>();
  const hasFailed = failed === question;

  useEffect(() => {
    if (known || hasFailed) return;
    const asking = new AbortController();
    const { signal } = asking;
    import('./client.ts')
      .then(({ askForAdvice }) => askForAdvice(question, signal))
      .then(
        (groups) => signal.aborted || setAnswer({ to: question, groups }),
        () => signal.aborted || setFailed(question),
      );
    return () => asking.abort();
  }, [question, known, hasFailed]);

  if (known) return { groups: known, isStale: false };
  if (hasFailed) return { isStale: false, retry: () => setFailed(undefined) };
  return { groups: answer?.groups, isStale: answer?.to !== question };
}
