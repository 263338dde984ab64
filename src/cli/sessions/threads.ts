// Shares a job among threads. Each takes the next group as soon as it is free, and the results are put
// back in order, so that nothing depends on how many threads there are or on which is quicker.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { startWorker } from '../workers.ts';
import { takeGroups, type GroupResult, type Job } from './read-group.ts';

/** `threads` includes this one. */
export async function runJob(
  job: Job,
  threads: number,
  onResult: (result: GroupResult) => void,
): Promise<void> {
  const early = new Map<number, GroupResult>();
  let due = 0;
  function receive(result: GroupResult): void {
    early.set(result.index, result);
    for (let next; (next = early.get(due)); early.delete(due++)) onResult(next);
  }

  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workers = Array.from({ length: threads - 1 }, () =>
    startWorker('session-worker', { workerData: { job, taken } }).on('message', receive),
  );
  async function takePart(): Promise<void> {
    for await (const result of takeGroups(job, taken)) {
      receive(result);
      // Reading never waits, so the other threads' messages have to be let in.
      await setImmediate();
    }
  }
  await Promise.all([...workers.map((worker) => once(worker, 'exit')), takePart()]);
}
