import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A test often waits for its page, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The server picks a free port, and Playwright reads it into the tests' base URL.
  webServer: {
    command: 'node src/cli/main.ts',
    env: { PORT: '0' },
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    // Only the offline tests want one.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
