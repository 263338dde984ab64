import '../../sandbox/engine/globals.ts';
import { expose, type Remote } from 'comlink';
import { WORKBENCHES } from '../../../course/workbench/catalogue.ts';
import { runChecks } from '../../../course/workbench/run-checks.ts';
import { sandboxMachine } from '../../../course/workbench/sandbox-machine.ts';
import type { Workbench } from '../../../course/workbench/workbench.ts';
import { browserPlatform } from '../../sandbox/engine/platform.ts';
import type { Order, TryItPage } from '../run/try-in-worker.ts';
import { warmUp } from './warm-up.ts';

const platform = browserPlatform(() => Promise.reject(new Error('The workbench has no Python.')));
const createMachine = () => sandboxMachine(platform.hosts);

let opened: Workbench | undefined;
let running = new AbortController();

function workbench(): Workbench {
  if (!opened) throw new Error('The workbench has not started.');
  return opened;
}

/** Returns the signal for a new piece of work, which Stop aborts. */
function begin(): AbortSignal {
  running = new AbortController();
  return running.signal;
}

const engine = {
  async open(id: string) {
    [opened] = await Promise.all([WORKBENCHES.get(id)?.load(), warmUp(createMachine())]);
  },
  check: (source: string, seed: number) =>
    runChecks(workbench(), source, { createMachine, seed, signal: begin() }),
  async tryIt(order: Order, page: Remote<TryItPage>) {
    const signal = begin();
    const { tryInWorker } = await import('../run/try-in-worker.ts');
    return tryInWorker(order, page, platform, signal);
  },
  abort: () => running.abort(),
  ping: () => true,
};

export type Engine = typeof engine;

expose(engine);
