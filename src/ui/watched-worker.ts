import { wrap, type Remote } from 'comlink';

const PING_MS = 500;
const FROZEN_AFTER_PINGS = 30;
/** After the learner presses Stop, a worker that misses this many pings is killed. */
const STOPPED_AFTER_PINGS = 2;

export const FROZEN_AFTER_SECONDS = (FROZEN_AFTER_PINGS * PING_MS) / 1000;

interface Watchable {
  ping(): boolean;
  /** Asks the work that is under way to end. */
  abort(): void;
}

/** What the learner is told, for each way in which a worker can die. */
interface Reasons {
  crashed: string;
  frozen: string;
  stopped: string;
}

/** Talks to one worker, and kills it if it stops answering. It cannot be used after that. */
export class WatchedWorker<Api extends Watchable> {
  dead = false;
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #reasons: Reasons;
  readonly #death = Promise.withResolvers<never>();
  #calling = false;
  #stopping = false;

  constructor(worker: Worker, reasons: Reasons) {
    this.#worker = worker;
    this.#api = wrap<Api>(worker);
    this.#reasons = reasons;
    this.#death.promise.catch(() => undefined);
    worker.onerror = () => this.kill(reasons.crashed);
  }

  /** For a call that downloads the worker's code, which on a slow network may take any time. */
  callUnwatched<Value>(work: (api: Remote<Api>) => Promise<Value>): Promise<Value> {
    return Promise.race([work(this.#api), this.#death.promise]);
  }

  /**
   * Missed pings are counted, not timed, or a computer waking from sleep would look like a freeze.
   */
  async call<Value>(work: (api: Remote<Api>) => Promise<Value>): Promise<Value> {
    let missed = 0;
    this.#calling = true;
    const watchdog = setInterval(() => {
      if (this.#stopping && missed >= STOPPED_AFTER_PINGS) this.kill(this.#reasons.stopped);
      else if (missed++ >= FROZEN_AFTER_PINGS) this.kill(this.#reasons.frozen);
      else void this.#controls.ping().then(() => (missed = 0));
    }, PING_MS);
    try {
      return await this.callUnwatched(work);
    } finally {
      clearInterval(watchdog);
      this.#calling = this.#stopping = false;
    }
  }

  /** Does nothing unless a call is under way, or it would abort work that is only waiting. */
  stop(): void {
    if (!this.#calling) return;
    this.#stopping = true;
    void this.#controls.abort();
  }

  kill(why: string): void {
    this.dead = true;
    this.#worker.terminate();
    this.#death.reject(new Error(why));
  }

  /** TypeScript cannot work out the members of `Remote<Api>` while `Api` is generic. */
  get #controls() {
    return this.#api as unknown as Remote<Watchable>;
  }
}
