// The entry of a thread that helps to read a folder. scripts/pack.js bundles it under the same name.
import { parentPort, workerData } from 'node:worker_threads';
import { takeGroups } from './sessions/read-group.ts';

for await (const result of takeGroups(workerData.job, workerData.taken))
  parentPort?.postMessage(result);
