import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Left to itself, V8 lets a busy thread's garbage take 200 MB. These limits make it collect sooner. The
 * second is just under 2 GB, above which the heap may grow to four times what is in use.
 */
const resourceLimits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 2000 };

/** `entry` names a file in this folder that scripts/pack.js bundles as an entry too. */
export function startWorker(entry: 'main' | 'session-worker', options: WorkerOptions): Worker {
  // An entry is TypeScript in the source, and JavaScript in the package.
  const url = new URL(entry + extname(import.meta.url), import.meta.url);
  return new Worker(url, { ...options, resourceLimits, execArgv: [] });
}

/**
 * Runs this command again in a worker, because the main thread's heap cannot be limited once Node has
 * started. Returns the exit status.
 */
export async function rerunInWorker(): Promise<number> {
  const [status] = await once(startWorker('main', { argv: process.argv.slice(2) }), 'exit');
  return status;
}
