// The host enters the guest through these functions, each of which takes JSON.

// A program may import these, and it is quicker to load them once than in each run.
import './exec.ts';
import './fs.ts';
import './readline.ts';
import './timer-promises.ts';
import './util.ts';

import { performance } from './globals.ts';
import { call, endTask } from './host.ts';
import { openHandles, process, startProcess } from './process.ts';
import { takeUnhandled } from './rejections.ts';
import { reportUncaught } from './uncaught.ts';

const UNSETTLED =
  'Detected unsettled top-level await. The program is waiting for a promise that nothing will ever resolve.';

let hasSettled = false;

export function start(file: string): void {
  startProcess();
  performance.timeOrigin = Date.now();
  import(/* @vite-ignore */ JSON.parse(file)).catch(reportUncaught).then(() => (hasSettled = true));
}

export function deliver(event: string): void {
  const { id, outcome } = JSON.parse(event);
  guarded(() => endTask(id, outcome));
}

export function checkRejections(): void {
  for (const [promise, reason] of takeUnhandled()) {
    guarded(() => {
      if (!process.emit('unhandledRejection', reason, promise)) throw reason;
    });
  }
}

/** Ends a program that has nothing left to wait for. */
export function finish(): void {
  for (const { reason, stack } of openHandles) call('hang', reason, stack);
  if (!hasSettled) call('unsettled', UNSETTLED, '');
  guarded(() => process.exit());
}

function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    reportUncaught(error);
  }
}
