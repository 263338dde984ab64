import { randomBytes } from 'node:crypto';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { downloaded, Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

const PROGRESS = 'dispatch-lab:progress';
const TRANSCRIPT = 'tests/traces/samples/task-agent-denial.jsonl';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rows = (page) => page.getByRole('list', { name: 'Stored work' }).getByRole('listitem');
const sidebar = (page) => page.getByRole('navigation', { name: 'Main' });
const importFile = (page, name, buffer) =>
  page.getByLabel('Import a backup').setInputFiles({ name, mimeType: 'application/zip', buffer });

async function solve(page) {
  const sandbox = await Sandbox.open(page, '/lessons/loop/be-the-model/');
  await sandbox.call('Read', { file_path: 'auth.py' });
  await sandbox.turn({ say: 'File: auth.py\nLine: 14' });
}

async function openTranscript(page, path = TRANSCRIPT) {
  await page.goto('/traces/');
  await page.getByLabel('Choose files').setInputFiles(path);
  await expect(page.getByRole('tab', { name: 'Census' })).toBeVisible();
}

async function keep(page) {
  await button(page, 'Keep in this browser').click();
  await expect(button(page, 'Delete from this browser')).toBeVisible();
}

test('a transcript is kept only by choice, outlasts its file, and can be deleted', async ({
  page,
}, testInfo) => {
  const kept = page.getByRole('region', { name: 'Your saved runs' });
  const path = testInfo.outputPath('session.jsonl');
  copyFileSync(TRANSCRIPT, path);
  await openTranscript(page, path);
  await page.goto('/storage/');
  await expect(page.getByText('Nothing is stored yet.')).toBeVisible();

  await openTranscript(page, path);
  await keep(page);
  rmSync(path);
  await page.reload();
  await button(page, 'Close').click();
  await kept.getByRole('button').first().click();
  await expect(page.getByRole('tab', { name: 'Census' })).toBeVisible();
  await button(page, 'Delete from this browser').click();
  await expect(button(page, 'Keep in this browser')).toBeVisible();
  await page.goto('/storage/');
  await expect(page.getByText('Nothing is stored yet.')).toBeVisible();
});

test('everything can be exported, deleted and imported again', async ({ page }) => {
  await solve(page);
  await openTranscript(page);
  await keep(page);
  await page.goto('/permissions/');
  await page.locator('.settings-text').fill('{"model":"mine"}');

  await sidebar(page).getByRole('link', { name: 'Export, import or clear it' }).click();
  await expect(rows(page)).toHaveCount(4);
  await expectAccessible(page);
  const backup = await downloaded(page, () => button(page, 'Export everything').click());
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete everything').click();
  await expect(page.getByText('Nothing is stored yet.')).toBeVisible();
  await expect(sidebar(page)).not.toContainText('1/3');

  await page.reload();
  await importFile(page, 'backup.zip', backup);
  await expect(page.getByText('Imported 4 items.')).toBeVisible();
  await expect(sidebar(page)).toContainText('1/3');
  await rows(page)
    .getByRole('link', { name: /^Trace/ })
    .click();
  await expect(page.getByRole('tab', { name: 'Census' })).toBeVisible();
  await page.goto('/permissions/');
  await expect(page.locator('.settings-text')).toHaveValue('{"model":"mine"}');
  const sandbox = await Sandbox.open(page, '/lessons/loop/be-the-model/');
  await expect(sandbox.root).toContainText('Exercise complete.');
});

test('a delete can be undone, and an open tab stops saying that it is saved', async ({
  page,
  context,
}) => {
  const sandbox = await Sandbox.open(await context.newPage(), '/playground/');
  await sandbox.shell('echo Mine');
  await page.goto('/storage/');
  await button(page, 'Delete Playground').click();
  await expect(sandbox.root).not.toContainText('Saved');
  await button(page, 'Undo the delete').click();
  await expect(rows(page)).toHaveText([/Playground/]);
  await expect(sandbox.root).toContainText('Saved in this browser.');
});

test('a released progress file imports, with a BOM and CRLF too, and a bad one changes nothing', async ({
  page,
}) => {
  const text = readFileSync('tests/storage/samples/progress-1.json', 'utf8');
  await page.goto('/storage/');
  await importFile(page, 'p.json', Buffer.from(`\uFEFF${text}`.replaceAll('\n', '\r\n')));
  await expect(rows(page)).toHaveText([/completed/]);
  await importFile(page, 'p.json', Buffer.from('{ nope'));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('not valid JSON');
  const sandbox = await Sandbox.open(page, '/first-run/');
  await expect(sandbox.root).toContainText('You completed this on');
});

test('full storage is reported, older work stays, and Retry saves once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });
  await setQuota(2_000_000);
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.shell('echo Older > older.txt');
  await sandbox.load(zipFile({ 'big/noise.txt': randomBytes(3_000_000).toString('base64') }));
  await expect(sandbox.root.getByRole('alert')).toContainText('storage is full');
  await expect(sandbox.root).not.toContainText('Saved');

  const other = await Sandbox.open(await context.newPage(), '/playground/');
  await expect(other.timeline).toContainText('echo Older');

  await setQuota(undefined);
  await sandbox.press('Retry');
  await expect(sandbox.root).toContainText('Saved in this browser.');
  await expect(other.button('Earlier work (1)')).toBeVisible();
});

test('the browser is asked to keep the site’s data once there is work, and not before', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  const sandbox = await Sandbox.open(page, '/first-run/');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await sandbox.press('Step');
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test('progress that cannot be read is left as it is', async ({ page }) => {
  await page.addInitScript((key) => (localStorage[key] ??= '{ nope'), PROGRESS);
  await solve(page);
  await expect(sidebar(page)).toContainText('cannot be read');
  expect(await page.evaluate((key) => localStorage[key], PROGRESS)).toBe('{ nope');
});

test('progress still counts where storage refuses it', async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, value) {
      if (name.startsWith('dispatch-lab')) throw new DOMException('Blocked', 'SecurityError');
      setItem.call(this, name, value);
    };
  });
  await solve(page);
  await expect(sidebar(page)).toContainText('1/3');
  await expect(sidebar(page)).toContainText('not letting the site store');
});
