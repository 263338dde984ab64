import type { Remote } from 'comlink';
import { LoadFailure } from '../../load-failure.ts';
import { FROZEN_AFTER_SECONDS, WatchedWorker } from '../../watched-worker.ts';
import type { Engine } from './worker.ts';

const INTACT = 'Your file is unchanged.';

const REASONS = {
  crashed: `The workbench stopped unexpectedly. ${INTACT} Try that again.`,
  frozen: `Your program was busy for ${FROZEN_AFTER_SECONDS} s without a pause, so it was stopped. Look for a line that works on a very large value. ${INTACT}`,
  stopped: `Stopped. ${INTACT}`,
};

/** Runs one workbench's work in a worker, and starts another worker whenever that one has died. */
export class WorkbenchClient {
  readonly #id: string;
  #current?: { worker: WatchedWorker<Engine>; opened: Promise<void> };

  constructor(id: string) {
    this.#id = id;
  }

  /** Starts the worker ahead of need. If that fails, the next call tries again and reports it. */
  warm(): void {
    this.#connect().opened.catch(() => undefined);
  }

  /** The signal asks the work to end. A worker that is too busy to notice is killed. */
  async call<Value>(
    work: (engine: Remote<Engine>) => Promise<Value>,
    signal: AbortSignal,
  ): Promise<Value> {
    const { worker, opened } = this.#connect();
    let stop = () => worker.kill(REASONS.stopped);
    const onAbort = () => stop();
    signal.addEventListener('abort', onAbort);
    try {
      await opened;
      stop = () => worker.stop();
      return await worker.call(work);
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
  }

  close(): void {
    this.#current?.worker.kill(REASONS.stopped);
  }

  #connect() {
    if (this.#current && !this.#current.worker.dead) return this.#current;
    const worker = new WatchedWorker<Engine>(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      REASONS,
    );
    const opened = worker
      .callUnwatched((engine) => engine.open(this.#id))
      .catch((cause: unknown) => {
        worker.kill(REASONS.crashed);
        throw new LoadFailure('The workbench', { cause });
      });
    return (this.#current = { worker, opened });
  }
}
