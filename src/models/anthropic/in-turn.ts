// Live requests go one at a time. Sent together, as by parallel subagents or by two sandboxes, each
// would be allowed all that is left under the caps.
import { ModelFailure } from '../../agent/model.ts';
import type { LiveConnection, LiveOptions } from './options.ts';

const LOCK = 'dispatch-lab:live-request';

let previous: Promise<unknown> = Promise.resolve();

function withLock<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  // A Web Lock holds across workers, and is released if the one that has it is killed.
  const locks: LockManager | undefined = globalThis.navigator?.locks;
  if (locks) return locks.request(LOCK, { signal }, work);
  // A page that is served over plain http has no locks, so there each worker has its own queue.
  const result = previous.then(work);
  previous = result.catch(() => undefined);
  return result;
}

/** Waits until no other request is under way, and then does `work` with the page's latest options. */
export async function inTurn<Value>(
  connection: LiveConnection,
  signal: AbortSignal,
  work: (options: LiveOptions) => Promise<Value>,
): Promise<Value> {
  const start = async () => {
    const options = await connection.liveOptions();
    signal.throwIfAborted();
    if (options) return work(options);
    throw new ModelFailure('No model is connected, so nothing was sent. Connect one above.', {
      retry: true,
    });
  };
  connection.onDraft({ stage: 'queued', text: '', thinking: '' });
  try {
    return await withLock(signal, start);
  } finally {
    connection.onDraft(undefined);
  }
}
