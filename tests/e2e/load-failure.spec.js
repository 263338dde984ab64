// When some of the site's code does not download, the page says so, and Retry works.
import { expect } from '@playwright/test';
import { Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

test.use({ expectedErrors: /Failed to load resource|Failed to fetch dynamically/ });

/** Returns a function that lifts the block. */
async function block(page, chunk) {
  const pattern = new RegExp(`/_astro/${chunk}[.-][^/]*js$`);
  await page.context().route(pattern, (route) => route.abort());
  return () => page.context().unroute(pattern);
}

test('without the engine, which does the storing, nothing is called saved', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.shell('echo Mine > mine.txt');
  const unblock = await block(page, 'worker');
  await page.reload();
  await expect(sandbox.root.getByRole('alert')).toContainText('could not be loaded');
  await expect(sandbox.root).not.toContainText('Saved');

  await unblock();
  await sandbox.press('Retry');
  await expect(sandbox.timeline).toContainText('echo Mine');
  await expect(sandbox.root).toContainText('Saved in this browser.');
});

test('a tab that fails to load leaves the rest of the sandbox standing', async ({ page }) => {
  const unblock = await block(page, 'TerminalTab');
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.tab('Terminal');
  await expect(sandbox.root.getByRole('alert')).toContainText('could not be loaded');
  await sandbox.say('ls');
  await expect(sandbox.timeline).toContainText('ls');

  await unblock();
  await sandbox.press('Retry');
  expect(await sandbox.shell('echo works')).toBe('works');
});

for (const [line, file, printed] of [
  ['seq 3 | wc -l', '**/coreutils/wc.wasm', '3'],
  ['jq -n 1+1', '**/jq*.wasm', '2'],
  ['echo one | rg -c one', '**/ripgrep.wasm', '1'],
])
  test(`${line} says that a program did not download, whatever is redirected`, async ({ page }) => {
    await page.context().route(file, (route) => route.abort(), { times: 1 });
    const sandbox = await Sandbox.open(page, '/playground/');
    expect(await sandbox.shell(`${line} 2>/dev/null`)).toContain('could not be downloaded');
    expect(await sandbox.shell(line)).toBe(printed);
  });

test('a zip whose code fails to load is loaded by Retry', async ({ page }) => {
  const unblock = await block(page, 'transfer');
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.load(zipFile({ 'mine/notes.txt': 'Mine' }));
  await unblock();
  await sandbox.press('Retry');
  await expect(await sandbox.file('notes.txt')).toContainText('Mine');
});

test('the permissions page offers Retry for its checker', async ({ page }) => {
  const unblock = await block(page, 'examine');
  await page.goto('/permissions/');
  await page.getByLabel('A command, or a call').fill('curl example.com');
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await unblock();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'deny');
});

test('without the highlighter, code is shown plain', async ({ page }) => {
  await block(page, 'highlighter');
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.say('Read(src/learnpath/main.py)');
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('from fastapi import FastAPI');
  await expect(sandbox.timeline.locator('[data-token]')).toHaveCount(0);
  await expect(sandbox.root.getByRole('alert')).toHaveCount(0);
});
