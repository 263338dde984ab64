import { expect } from '@playwright/test';
import { Sandbox, test } from './support/sandbox.js';

const LESSON = '/lessons/tools/edit-or-write/';

function requestsOf(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

test('the engine loads while the learner reads, but not Python or the editor', async ({ page }) => {
  const urls = requestsOf(page);
  const project = page.waitForEvent('requestfinished', (it) => it.url().includes('/workspaces/'));
  const sandbox = await Sandbox.open(page, LESSON);
  await project;
  await page.waitForLoadState('networkidle');
  expect(urls.filter((url) => /\/python\/|Monaco/.test(url))).toEqual([]);

  await page.context().route('**/_astro/worker-*', (route) => route.abort());
  await sandbox.press('Step');
  await expect(sandbox.timeline.locator('.card')).toHaveCount(1);
});

test('a learner who saves data gets the engine only by touching the sandbox', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  const sandbox = await Sandbox.open(page, '/first-run/');
  await page.waitForLoadState('networkidle');
  expect(page.workers()).toEqual([]);
  await sandbox.press('Step');
  expect(page.workers()).not.toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
  test('the tap that starts Python also takes its step', async ({ page }) => {
    await page.route('**/python/runtime.zip', () => {});
    const sandbox = await Sandbox.open(page, '/lessons/build/endpoints-and-tests/');
    await sandbox.button('Step').tap();
    await expect(sandbox.timeline).toContainText('First, the routers.');
  });
});
