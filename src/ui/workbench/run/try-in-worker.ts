import type { Remote } from 'comlink';
import { TASKS } from '../../../../content/harness/tasks/index.ts';
import { tryIt, type Progress } from '../../../course/workbench/try-it/try-it.ts';
import type { Platform } from '../../../runtime/platform.ts';
import { connectionThrough, type LivePage } from '../../live/connection.ts';

/** Each report copies the whole record, and a program can print thousands of times in a second. */
const REPORT_EVERY_MS = 100;

export interface Order {
  source: string;
  task: string;
  driver: 'scripted' | 'live';
}

/** What the worker asks of the page while the learner's harness runs. */
export interface TryItPage extends LivePage {
  show(progress: Progress): void;
  ask(question: string): Promise<string>;
}

export async function tryInWorker(
  { source, task, driver }: Order,
  page: Remote<TryItPage>,
  platform: Platform,
  signal: AbortSignal,
): Promise<void> {
  let unreported: Progress | undefined;
  function report(): void {
    if (unreported) void page.show(unreported);
    unreported = undefined;
  }

  const timer = setInterval(report, REPORT_EVERY_MS);
  const finished = await tryIt({
    source,
    task,
    platform,
    signal,
    tasks: TASKS,
    live: driver === 'live' ? connectionThrough(page) : undefined,
    onProgress: (progress) => (unreported = progress),
    answer(question) {
      report();
      return page.ask(question);
    },
  }).finally(() => clearInterval(timer));
  await page.show(finished);
}
