import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang. They leave room for Python to start on a busy machine.
  test: {
    include: ['tests/**/*.test.js'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Vitest would leave a core idle, and some tests only wait for a real clock.
    maxWorkers: availableParallelism() + 1,
  },
});
