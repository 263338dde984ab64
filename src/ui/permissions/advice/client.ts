// Thousands of rules take a while to review, so a worker does it, one question at a time.
import { wrap } from 'comlink';
import type { advise, AdviceGroup, Question } from '../../../policy/advise.ts';

let ask: ((question: Question) => Promise<AdviceGroup[]>) | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<typeof advise>(worker);
  let fail: (error: Error) => void;
  worker.onerror = () => {
    worker.terminate();
    ask = undefined;
    fail(new Error('The worker that reviews settings could not load.'));
  };
  return (question: Question) =>
    new Promise<AdviceGroup[]>((resolve, reject) => {
      fail = reject;
      remote(question).then(resolve, reject);
    });
}

/** A question that is aborted while it waits for its turn is never put to the worker. */
export function askForAdvice(question: Question, signal: AbortSignal): Promise<AdviceGroup[]> {
  const answer = queue.then(() => {
    signal.throwIfAborted();
    ask ??= startWorker();
    return ask(question);
  });
  queue = answer.catch(() => undefined);
  return answer;
}
