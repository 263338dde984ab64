import type { PythonHost, PythonRequest, PythonResult } from './host.ts';
import { TIME_LIMITS, type TimeLimits } from './limits.ts';

/** A booted interpreter on another thread. */
export interface Thread {
  run(request: PythonRequest, deadline: number): Promise<unknown>;
  kill(): void;
}

const STOPPED = { killed: 'stop' } as const;

/** Settles as `work` does, unless `signal` aborts first. */
async function unlessStopped<T>(work: Promise<T>, signal?: AbortSignal) {
  if (signal?.aborted) return STOPPED;
  let stop = () => {};
  const stopped = new Promise<typeof STOPPED>((resolve) => (stop = () => resolve(STOPPED)));
  signal?.addEventListener('abort', stop);
  try {
    return await Promise.race([work, stopped]);
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/**
 * Runs requests one at a time on Python's thread, and replaces the thread if it has to be killed.
 */
export class Supervisor implements Pick<PythonHost, 'run'> {
  readonly #boot: () => Promise<Thread>;
  readonly #limits: TimeLimits;
  #thread: Promise<Thread> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(boot: () => Promise<Thread>, limits = TIME_LIMITS) {
    this.#boot = boot;
    this.#limits = limits;
  }

  /** Boots, unless that has been done. After a failure, the next call tries again. */
  start(): Promise<Thread> {
    return (this.#thread ??= this.#boot().catch((error: unknown) => {
      this.#thread = undefined;
      throw error;
    }));
  }

  run(request: PythonRequest, signal?: AbortSignal): Promise<PythonResult> {
    const result = this.#queue.then(() => this.#runNow(request, signal));
    this.#queue = result.catch(() => undefined);
    return unlessStopped(result, signal);
  }

  async #runNow(request: PythonRequest, signal?: AbortSignal): Promise<PythonResult> {
    if (signal?.aborted) return STOPPED;
    const thread = await this.start();
    if (signal?.aborted) return STOPPED;

    const { deadline, grace } = this.#limits;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const ended = new Promise<PythonResult>((resolve) => {
      watchdog = setTimeout(() => resolve({ killed: 'watchdog' }), deadline + grace);
      thread.run(request, deadline).then(
        (reply) => resolve({ reply }),
        () => resolve({ killed: 'crash' }),
      );
    });
    const result = await unlessStopped(ended, signal);
    clearTimeout(watchdog);
    if ('killed' in result) {
      thread.kill();
      this.#thread = undefined;
    }
    return result;
  }
}
