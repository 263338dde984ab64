import { proxy, type Remote } from 'comlink';
import type { DurableUpdate, PageMemory } from '../../../course/durable-session.ts';
import type { LiveListener } from '../../../models/anthropic/options.ts';
import { liveOptions } from '../../live/account.ts';
import { LoadFailure } from '../../load-failure.ts';
import { python } from '../../python/host.ts';
import { FROZEN_AFTER_SECONDS, WatchedWorker } from '../../watched-worker.ts';
import { startEngineWorker } from './start-worker.ts';
import type { Engine, PageServices } from './worker.ts';

const INTACT = 'Everything is as it was before that step.';

const REASONS = {
  crashed: 'The sandbox stopped unexpectedly. Try that again.',
  frozen: `That step kept the sandbox busy for ${FROZEN_AFTER_SECONDS} s, so it was stopped. This is the sandbox's own limit. ${INTACT}`,
  stopped: `Stopped. ${INTACT}`,
};

/** A sandbox's engine worker, with what it needs from the page. */
export class EngineClient extends WatchedWorker<Engine> {
  readonly #pythonRequests = new Map<number, AbortController>();

  constructor() {
    super(startEngineWorker(), REASONS);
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
    return this.callUnwatched((engine) =>
      engine.open(id, proxy(page) as unknown as Remote<PageServices>, memory),
    ).catch((cause: unknown) => {
      this.kill('The sandbox did not start.');
      throw new LoadFailure('The sandbox', { cause });
    });
  }

  override kill(why: string): void {
    super.kill(why);
    for (const request of this.#pythonRequests.values()) request.abort();
  }
}
