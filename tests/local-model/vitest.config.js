import { defineConfig } from 'vitest/config';

// These files do not end in .test.js, which keeps them out of `npm test`.
export default defineConfig({
  test: { include: ['tests/local-model/*.check.js'], testTimeout: 900_000, hookTimeout: 900_000 },
});
