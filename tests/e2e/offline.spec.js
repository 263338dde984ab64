import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { Sandbox, test } from './support/sandbox.js';
import { Workbench } from './support/workbench.js';

test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load resource/ });

/** A server of its own, which a test can take away or give a new release. */
async function host() {
  const files = sirv('dist', { dev: true });
  const site = { worker: readFileSync('dist/sw.js', 'utf8') };
  const server = createServer((request, response) =>
    request.url === '/sw.js'
      ? response.setHeader('Content-Type', 'text/javascript').end(site.worker)
      : files(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

async function expectEngineKept(page) {
  const wanted = JSON.parse(readFileSync('dist/offline.json', 'utf8'));
  await expect
    .poll(
      () =>
        page.evaluate(
          async (names) =>
            (await Promise.all(names.map((name) => caches.match(`/${name}`)))).every(Boolean),
          wanted,
        ),
      { timeout: 60_000 },
    )
    .toBe(true);
}

test('a lesson that was only read works without a network, sandbox and all', async ({ page }) => {
  const site = await host();
  const lesson = `${site.url}/lessons/tools/bash-or-a-tool/`;
  await page.goto(lesson);
  await page.getByRole('heading', { level: 1 }).click();
  await expectEngineKept(page);

  site.stop();
  const sandbox = await Sandbox.open(page, lesson, 'tools/bash-or-a-tool/shell-only');
  await sandbox.call('Bash', { command: "rg -l 'import fastapi' | sort | head" });
  await expect(sandbox.root).toContainText('Exercise complete.');
  await expect(await sandbox.file('README.md')).toContainText('Learnpath');
});

test('a workbench that has been used works without a network', async ({ page }) => {
  const site = await host();
  await page.goto(`${site.url}/lessons/harness/the-loop/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const workbench = new Workbench(page, 'harness/the-loop/request');
  async function checkAndRun(name) {
    await workbench.write(`${name};`);
    await expect(workbench.editor.locator('.squiggly-error')).toHaveCount(1);
    await workbench.press('Run the checks');
    await expect(workbench.failure).toContainText(name);
  }
  await checkAndRun('withNetwork');
  await expectEngineKept(page);

  site.stop();
  await page.reload();
  await checkAndRun('withoutNetwork');
});

test('a new release replaces the old one’s cache, and keeps the open page', async ({ page }) => {
  const site = await host();
  const cacheNames = () => page.evaluate(() => caches.keys());
  await page.goto(site.url);
  await expect.poll(cacheNames).toHaveLength(1);
  const [release] = (await cacheNames())[0].match(/\w+$/);

  site.worker = site.worker.replace(release, 'newer');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect.poll(cacheNames).toEqual([expect.stringMatching(/newer$/)]);
  await expect.poll(() => page.evaluate(async () => (await caches.match('/'))?.ok)).toBe(true);
  site.stop();
});
