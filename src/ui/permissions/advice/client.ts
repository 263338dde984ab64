// Thousands of rules take a while to review, so a worker does it, one input at a time.
import { wrap } from 'comlink';
import type { advise, AdviceGroup, AdviceInput } from '../../../policy/advise.ts';

let ask: ((input: AdviceInput) => Promise<AdviceGroup[]>) | undefined;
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
  return (input: AdviceInput) =>
    new Promise<AdviceGroup[]>((resolve, reject) => {
      fail = reject;
      remote(input).then(resolve, reject);
    });
}

/** An input that is aborted while it waits for its turn is never put to the worker. */
export function askForAdvice(input: AdviceInput, signal: AbortSignal): Promise<AdviceGroup[]> {
  const answer = queue.then(() => {
    signal.throwIfAborted();
    ask ??= startWorker();
    return ask(input);
  });
  queue = answer.catch(() => undefined);
  return answer;
}
