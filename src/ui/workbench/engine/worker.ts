import '../../sandbox/engine/globals.ts';
import { expose } from 'comlink';
import { WORKBENCHES } from '../../../course/workbench/catalogue.ts';
import { runChecks } from '../../../course/workbench/run-checks.ts';
import { sandboxMachine } from '../../../course/workbench/sandbox-machine.ts';
import type { Workbench } from '../../../course/workbench/workbench.ts';
import { browserPlatform } from '../../sandbox/engine/platform.ts';
import { warmUp } from './warm-up.ts';

const { hosts } = browserPlatform(() => Promise.reject(new Error('The checks have no Python.')));
const createMachine = () => sandboxMachine(hosts);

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
  abort: () => running.abort(),
  ping: () => true,
};

export type Engine = typeof engine;

expose(engine);
