/** Start the engine's worker only through this. Vite bundles it again for each file that names it. */
export const startEngineWorker = () =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
