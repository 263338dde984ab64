import { proxy, wrap, type Remote } from 'comlink';
import type { DurableUpdate, PageMemory } from '../../../course/durable-session.ts';
import type { LiveListener } from '../../../models/anthropic/options.ts';
import { liveOptions } from '../../live/account.ts';
import { LoadFailure } from '../../load-failure.ts';
import { python } from '../../python/host.ts';
import { startEngineWorker } from './start-worker.ts';
import type { Engine, PageServices } from './worker.ts';

const PING_MS = 500;
const FROZEN_AFTER_PINGS = 30;
/** After the learner presses Stop, a worker that misses this many pings is killed. */
const STOPPED_AFTER_PINGS = 2;

const INTACT = 'Everything is as it was before that step.';
const FROZEN = `That step kept the sandbox busy for ${(FROZEN_AFTER_PINGS * PING_MS) / 1000} s, so it was stopped. This is the sandbox's own limit. ${INTACT}`;

/** Talks to one engine worker, and kills it if it stops answering. It cannot be used after that. */
export class EngineClient {
  dead = false;
  readonly #worker = startEngineWorker();
  readonly #engine = wrap<Engine>(this.#worker);
  readonly #pythonRequests = new Map<number, AbortController>();
  readonly #death = Promise.withResolvers<never>();
  #loaded = false;
  #calling = false;
  #stopping = false;

  constructor() {
    this.#death.promise.catch(() => undefined);
    this.#worker.onerror = () => this.kill('The sandbox stopped unexpectedly. Try that again.');
  }

  async open(id: string, listener: LiveListener, memory: PageMemory): Promise<DurableUpdate> {
    const page: PageServices = {
      ...listener,
      liveOptions,
      stopPython: (id) => this.#pythonRequests.get(id)?.abort(),
      runPython: (id, request) => {
        const controller = new AbortController();
        this.#pythonRequests.set(id, controller);
        return python
          .run(request, controller.signal)
          .finally(() => this.#pythonRequests.delete(id));
      },
    };
    const update = await this.call((engine) =>
      engine.open(id, proxy(page) as unknown as Remote<PageServices>, memory),
    ).catch((cause: unknown) => {
      this.kill('The sandbox did not start.');
      throw new LoadFailure('The sandbox', { cause });
    });
    this.#loaded = true;
    return update;
  }

  /**
   * Missed pings are counted, not timed, or a computer waking from sleep would look like a freeze.
   */
  async call<Value>(work: (engine: Remote<Engine>) => Promise<Value>): Promise<Value> {
    let missed = 0;
    this.#calling = true;
    const watchdog = setInterval(() => {
      if (!this.#loaded) return;
      if (this.#stopping && missed >= STOPPED_AFTER_PINGS) this.kill(`Stopped. ${INTACT}`);
      else if (missed++ >= FROZEN_AFTER_PINGS) this.kill(FROZEN);
      else void this.#engine.ping().then(() => (missed = 0));
    }, PING_MS);
    try {
      return await Promise.race([work(this.#engine), this.#death.promise]);
    } finally {
      clearInterval(watchdog);
      this.#calling = this.#stopping = false;
    }
  }

  /** Does nothing unless a call is under way, or it would abort the turn that is waiting. */
  stop(): void {
    if (!this.#calling) return;
    this.#stopping = true;
    void this.#engine.abort();
  }

  kill(why: string): void {
    this.dead = true;
    this.#worker.terminate();
    for (const request of this.#pythonRequests.values()) request.abort();
    this.#death.reject(new Error(why));
  }
}
