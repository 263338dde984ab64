import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These leave no global state behind, so they share a process, with its Python and its compiled code. */
const SHARING =
  'tests/{agent,cli,conformance,content,permissions,policy,shell-syntax,tools,traces,workspace}/**/*.test.js';

export default defineConfig({
  test: {
    // The limits only catch a hang. They leave room for Python to start on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Vitest would leave a core idle, and some tests only wait for a real clock.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [SHARING], isolate: false, restoreMocks: true },
      },
      {
        extends: true,
        test: { name: 'isolated', include: ['tests/**/*.test.js'], exclude: [SHARING] },
      },
    ],
  },
});
