import type { Sleep } from '../clock.ts';
import type { Workspace } from '../workspace.ts';

/** Time passes only while a command sleeps, so that is where an enclosing `timeout` takes effect. */
export class Deadlines {
  readonly #clock: Workspace['clock'];
  readonly #sleepFreely: Sleep;
  #earliest?: { time: number; expiry: AbortController };

  constructor(clock: Workspace['clock'], sleep: Sleep) {
    this.#clock = clock;
    this.#sleepFreely = sleep;
  }

  readonly sleep: Sleep = async (wanted, signal) => {
    const allowed = (this.#earliest?.time ?? Infinity) - this.#clock.now();
    await this.#sleepFreely(Math.min(wanted, allowed), signal);
    if (wanted > allowed && !signal?.aborted) this.#earliest?.expiry.abort();
  };

  /** Runs work, whose signal aborts if it tries to sleep past `ms` from now. */
  async within<Result>(ms: number, work: (expiry: AbortSignal) => Promise<Result>) {
    const outer = this.#earliest;
    const own = { time: this.#clock.now() + ms, expiry: new AbortController() };
    if (!outer || own.time < outer.time) this.#earliest = own;
    try {
      return await work(own.expiry.signal);
    } finally {
      this.#earliest = outer;
    }
  }
}
