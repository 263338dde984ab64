import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { releaseEditor } from './support/editor-gate.js';
import { Sandbox, test } from './support/sandbox.js';
import { Workbench } from './support/workbench.js';

test.describe.configure({ timeout: 400_000 });
test.use({ serviceWorkers: 'allow', expectedErrors: /Failed to load resource/ });
test.beforeEach(({ page }) => releaseEditor(page));

/** A server of its own, which a test can take away or give a new release. */
async function host() {
  const files = sirv('dist', { dev: true });
  const built = JSON.parse(readFileSync('dist/whole-course.json', 'utf8')).release;
  const site = { release: built };
  const server = createServer(({ url }, response) => {
    const type = { '/sw.js': 'text/javascript', '/whole-course.json': 'application/json' }[url];
    if (url === site.broken) response.writeHead(500).end();
    else if (type)
      response
        .setHeader('Content-Type', type)
        .end(readFileSync(`dist${url}`, 'utf8').replaceAll(built, site.release));
    else files(response.req, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

/** Gives the site a new release, and waits until the old one's cache has gone. */
async function release(site, page) {
  const old = site.release;
  site.release = 'newer';
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('ServiceWorker.enable');
  await expect(async () => {
    const isWaiting = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      if (!registration.waiting) void registration.update();
      return registration.waiting !== null;
    });
    // Now and then Chromium leaves the new worker waiting for a long time, until the old one stops.
    if (isWaiting) await devTools.send('ServiceWorker.stopAllWorkers');
    await expect
      .poll(() => page.evaluate(() => caches.keys()), { timeout: 5000 })
      .not.toContain(`dispatch-lab ${site.url}/ ${old}`);
  }).toPass({ timeout: 120_000 });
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

test('a page that was not saved says so', async ({ page }) => {
  const site = await host();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.goto(`${site.url}/lessons/tools/edit/`);
  await expect(page.getByRole('heading')).toHaveText('This page is not saved');
  await expect(page.getByRole('link', { name: 'Your work' })).toHaveAttribute(
    'href',
    `${site.url}/storage/#offline`,
  );
});

test('the whole course is saved, after a failure too, and outlasts a new release', async ({
  page,
}) => {
  const site = await host();
  const panel = page.getByRole('region', { name: 'Offline use' });
  const save = panel.getByRole('button', { name: /^Save the whole course \(\d+\.\d MB\)$/ });
  await page.goto(`${site.url}/storage/`);
  site.broken = '/ripgrep.wasm';
  await save.click();
  await expect(panel.getByRole('alert')).toContainText('/ripgrep.wasm could not be downloaded');
  await expect(panel).toContainText('not saved yet');
  await expect(panel.getByRole('button', { name: 'Remove the saved copy' })).toBeVisible();
  site.broken = undefined;
  await save.click();
  await expect(panel).toContainText('The whole course is saved', { timeout: 180_000 });

  await release(site, page);
  await page.reload();
  await expect(panel).toContainText('The course has changed since you saved it.');
  site.stop();

  // None of these pages has been visited, and this address lacks its slash.
  const sandbox = await Sandbox.open(page, `${site.url}/playground`);
  expect(await sandbox.shell('echo a b | wc -w')).toBe('2');
  if (hasWheels()) expect(await sandbox.shell('python -c "print(6 * 7)"')).toBe('42');

  await page.goto(`${site.url}/lessons/harness/the-loop/`);
  const workbench = new Workbench(page, 'harness/the-loop/request');
  await workbench.write('withoutNetwork;');
  await expect(workbench.editor.locator('.squiggly-error')).toHaveCount(1);
  await workbench.press('Run the checks');
  await expect(workbench.failure).toContainText('withoutNetwork');

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('compaction');
  await page.getByRole('dialog').getByRole('link', { name: 'When the window fills' }).waitFor();

  await page.goto(`${site.url}/storage/`);
  await panel.getByRole('button', { name: 'Remove the saved copy' }).click();
  await expect(panel).toContainText('Go online');
  expect((await page.goto(`${site.url}/lessons/tools/edit/`)).status()).toBe(503);
});

test('a new release replaces the old one’s cache, and keeps the open page', async ({ page }) => {
  const site = await host();
  const cacheNames = () => page.evaluate(() => caches.keys());
  await page.goto(site.url);
  await expect.poll(cacheNames).toHaveLength(1);
  await release(site, page);
  await expect.poll(cacheNames).toEqual([expect.stringMatching(/newer$/)]);
  await expect.poll(() => page.evaluate(async () => (await caches.match('/'))?.ok)).toBe(true);
  site.stop();
});
