import { expect } from '@playwright/test';
import { releaseEditor } from './support/editor-gate.js';
import { unzipSync } from 'fflate';
import { downloaded, Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

test.beforeEach(({ page }) => releaseEditor(page));

test('the editor shows the agent’s change, and Undo does not take it back', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const editor = await sandbox.file('README.md');
  await sandbox.say('echo Rewritten > README.md');
  await sandbox.play();
  await expect(editor).toContainText('Rewritten');

  await editor.click();
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('Typed');
  await expect(sandbox.timeline.locator('[data-kind="edit"]')).toHaveCount(1);
  await sandbox.say('cat README.md');
  await sandbox.play();
  await expect(sandbox.timeline.locator('.card').last()).toContainText('Rewritten\nTyped');
});

test('the diff opens and closes, and the editor follows the site’s theme', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.edit('README.md', 'Changed\n');
  await sandbox.choose('Diff');
  await expect(sandbox.root.locator('.line-insert').first()).toBeAttached();
  await sandbox.choose('Edit');

  const editor = await sandbox.file('README.md');
  await expect(editor).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(editor).toHaveCSS('background-color', 'rgb(25, 28, 36)');
});

test('typing keeps a BOM, and the ends of the lines that were not touched', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.load(zipFile({ 'a.txt': '\uFEFFone\r\ntwo\nthree\r\nfour' }));
  await (await sandbox.file('a.txt')).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(' and');
  // The cursor has to stay where it is when the saved text comes back from the engine.
  await expect(sandbox.timeline.locator('[data-kind="edit"]')).toHaveCount(1);
  await page.keyboard.type(' more');
  const files = unzipSync(await downloaded(page, () => sandbox.press('Download as a zip')));
  expect(Buffer.from(files['a.txt']).toString()).toBe('\uFEFFone\r\ntwo\nthree\r\nfour and more');
});

test('typing that begins before the editor has loaded carries on in it', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(/\/_astro\/Monaco\..*js$/, (route) => released.then(() => route.continue()));
  const sandbox = await Sandbox.open(page, '/playground/');
  const plain = sandbox.root.getByRole('textbox', { name: 'README.md', exact: true });
  await plain.click();
  await expect(plain).toBeEditable();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Early');
  release();
  await expect(sandbox.editor.locator('textarea').first()).toBeFocused();
  await page.keyboard.type(' and late');
  expect(await sandbox.shell('head -c 15 README.md')).toBe('Early and late#');
});
