import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/firefox/*.smoke.js'],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    reporters: 'verbose',
  },
});
