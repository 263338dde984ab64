import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { PythonHost } from './host.ts';
import type { TimeLimits } from './limits.ts';
import { MISSING_WHEELS } from './missing.ts';
import { hasWheels, RUFF, THREAD } from './node-assets.ts';
import { Supervisor, type Thread } from './supervisor.ts';

async function bootThread(): Promise<Thread> {
  if (!hasWheels()) throw new Error(MISSING_WHEELS);
  const worker = new Worker(THREAD, { env: {}, execArgv: [] });

  /** The thread keeps the process alive only while a message is awaited. */
  async function nextMessage(): Promise<unknown> {
    worker.ref();
    const [message] = await once(worker, 'message');
    worker.unref();
    return message;
  }

  await nextMessage();
  return {
    run(request, deadline) {
      worker.postMessage([request, deadline]);
      return nextMessage();
    },
    kill: () => void worker.terminate(),
  };
}

/** Runs Python on a worker thread. The thread is not isolated, so run only code that you trust. */
export function nodePythonHost(limits?: TimeLimits): PythonHost {
  const supervisor = new Supervisor(bootThread, limits);
  let ruff: Promise<WebAssembly.Module> | undefined;
  return {
    installed: true,
    run: (request, signal) => supervisor.run(request, signal),
    loadRuff: () => (ruff ??= readFile(RUFF).then((bytes) => WebAssembly.compile(bytes))),
  };
}
