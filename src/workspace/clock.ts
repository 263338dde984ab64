// A run takes all of its time from one clock: file dates, git dates, timeouts and the end of
// background jobs. Scripted runs use a virtual clock, so they repeat exactly and `sleep 600` ends
// at once. Live runs and the learner's own project use real time.

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Starts work that may sleep on this clock. */
  spawn<T>(work: (sleep: Sleep) => Promise<T>): Promise<T>;
  /** Lets time pass until spawned `work` ends (true) or `ms` have gone by (false). */
  waitFor(work: Promise<unknown>, ms: number): Promise<boolean>;
  /** Advances the clock for time spent elsewhere, such as on a scripted model's response. */
  advance(ms: number): Promise<void>;
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export type Sleep = (ms: number, signal?: AbortSignal) => Promise<void>;

/** When every scripted run begins. */
export const START_OF_RUN = Date.UTC(2026, 11, 18, 9);

interface Timer {
  due: number;
  wake(): void;
}

/**
 * A clock that stands still while any work is running, and then jumps to when the next sleep ends.
 */
export class VirtualClock implements Clock {
  #now: number;
  readonly #timers = new Set<Timer>();
  readonly #awake = new Set<symbol>();
  #onAllAsleep: (() => void)[] = [];

  constructor(now = START_OF_RUN) {
    this.#now = now;
  }

  now(): number {
    return this.#now;
  }

  async spawn<T>(work: (sleep: Sleep) => Promise<T>): Promise<T> {
    const process = Symbol('process');
    this.#awake.add(process);
    try {
      return await work((ms, signal) => this.#sleep(process, ms, signal));
    } finally {
      this.#markAsleep(process);
    }
  }

  async waitFor(work: Promise<unknown>, ms: number): Promise<boolean> {
    const deadline = this.#now + ms;
    let ended = false;
    const end = () => (ended = true);
    work.then(end, end);

    for (;;) {
      await this.#untilAllAsleep();
      if (ended) return true;
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > deadline) break;
      this.#now = Math.max(this.#now, next.due);
      next.wake();
    }
    this.#now = Math.max(this.#now, deadline);
    return false;
  }

  async advance(ms: number): Promise<void> {
    await this.waitFor(new Promise(() => undefined), ms);
  }

  #sleep(process: symbol, ms: number, signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = () => {
        this.#timers.delete(timer);
        signal?.removeEventListener('abort', wake);
        this.#awake.add(process);
        resolve();
      };
      const timer = { due: this.#now + ms, wake };
      this.#timers.add(timer);
      signal?.addEventListener('abort', wake);
      this.#markAsleep(process);
    });
  }

  #markAsleep(process: symbol): void {
    this.#awake.delete(process);
    if (this.#awake.size > 0) return;
    for (const notify of this.#onAllAsleep.splice(0)) notify();
  }

  async #untilAllAsleep(): Promise<void> {
    do {
      if (this.#awake.size > 0)
        await new Promise<void>((resolve) => this.#onAllAsleep.push(resolve));
      await flushMicrotasks();
    } while (this.#awake.size > 0);
  }
}

/** Sleeps until `work` ends (true) or `ms` have gone by (false). */
async function sleepUntil(work: Promise<unknown>, ms: number, sleep: Sleep): Promise<boolean> {
  const ended = new AbortController();
  const end = () => ended.abort();
  work.then(end, end);
  await sleep(ms, ended.signal);
  return ended.signal.aborted;
}

/**
 * A clock for work started by `spawn`. Such work may not advance time itself, so it sleeps instead.
 */
export function clockWithin(outer: Clock, sleep: Sleep, signal: AbortSignal): Clock {
  return {
    now: () => outer.now(),
    spawn: (work) => outer.spawn(work),
    waitFor: (work, ms) => sleepUntil(work, ms, sleep),
    advance: (ms) => sleep(ms, signal),
  };
}

const MAX_TIMER_MS = 2 ** 31 - 1;

const reallySleep: Sleep = (ms, signal) =>
  new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = setTimeout(resolve, Math.min(ms, MAX_TIMER_MS));
    signal?.addEventListener('abort', () => resolve(clearTimeout(timer)), { once: true });
  });

/** The clock for a live model, and for work that will leave the sandbox with its dates. */
export const realClock: Clock = {
  now: () => Date.now(),
  spawn: (work) => work(reallySleep),
  waitFor: (work, ms) => sleepUntil(work, ms, reallySleep),
  advance: async () => undefined,
};

/**
 * Waits until all pending promise callbacks have run. A timer would be slowed in a background tab.
 */
function flushMicrotasks(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
