import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectAccessible } from './support/accessibility.js';
import { downloaded, Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

const HOOKS = {
  hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'touch hook-ran' }] }] },
};

test('a project of your own loads, holds its hooks, survives a reload and downloads', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const listing = async () => {
    await sandbox.say('ls');
    await sandbox.play();
    return sandbox.timeline.locator('.card').last();
  };
  await sandbox.choose('Your own project');
  await sandbox.load(
    zipFile({ 'mine/notes.txt': 'Mine', 'mine/.claude/settings.json': JSON.stringify(HOOKS) }),
  );
  await expect(sandbox.root.getByRole('alert')).toContainText('touch hook-ran');
  await expect(await listing()).toHaveText(/notes\.txt$/);
  await expectAccessible(page);
  await sandbox.press('Accept these hooks');
  await expect(await listing()).toContainText('hook-ran');

  await sandbox.load(zipFile({ '../evil': '' }));
  await expect(sandbox.root.getByRole('alert')).toContainText('points outside the project');
  await sandbox.tab('Terminal');
  await sandbox.root.getByLabel('Command', { exact: true }).fill('echo typed > typed.txt');
  await page.keyboard.press('Enter');
  await sandbox.idle();
  await sandbox.choose('You');
  await sandbox.tab('Tools');
  await sandbox.root.getByLabel('Bash', { exact: true }).uncheck();
  await sandbox.press('Start a new conversation with these');

  await expect(sandbox.root).toContainText('Saved in this browser.');
  await page.reload();
  await expect(sandbox.root.getByRole('radio', { name: 'You', exact: true })).toBeChecked();
  await sandbox.say('Hello.');
  await expect(sandbox.root.getByRole('option', { name: /^(Read|Bash)$/ })).toHaveText(['Read']);
  const files = unzipSync(await downloaded(page, () => sandbox.press('Download as a zip')));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['mine/notes.txt', 'mine/typed.txt']));
});

test('a folder loads too', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.root.getByLabel('Load a folder').setInputFiles('content/workspaces/login');
  await expect(await sandbox.file('auth.py')).toContainText('def register');
});

test('the retrieval lab goes stale when its file is edited, and takes a question of your own', async ({
  page,
}) => {
  await page.goto('/lessons/cost/search-or-retrieval/');
  const lab = page.getByRole('region', { name: 'Search against retrieval' });
  const side = (name) => lab.getByRole('group', { name, exact: true });
  await lab.getByLabel('Sales tax', { exact: true }).check();
  await expect(side('Retrieval')).toBeHidden();
  await lab.getByRole('button', { name: 'Only search' }).click();
  await expect(lab.getByRole('status')).toContainText('both find it');
  await expect(side('Retrieval')).toContainText('has the answer');
  await lab.getByRole('textbox').fill('SALES_TAX_RATE = 0.22\n');
  await lab.getByRole('button', { name: 'Save, and ask both again' }).click();
  await expect(side('Retrieval')).toContainText('lacks the answer');
  await expect(side('Search')).toContainText('has the answer');

  await lab.getByLabel('Your own').check();
  await lab.getByLabel('Your question').fill('Luhn checksum');
  await page.keyboard.press('Enter');
  await expect(side('Retrieval')).toContainText('ranked by keywords');

  await page.reload();
  await expect(lab.getByLabel('Your question')).toHaveValue('Luhn checksum');
  await lab.getByLabel('Sales tax', { exact: true }).check();
  await expect(lab.getByRole('textbox')).toHaveValue('SALES_TAX_RATE = 0.22\n');
  await expect(lab.getByRole('button', { pressed: true })).toHaveText('Only search');
});

test('the closing review marks each answer, and links to its lesson', async ({ page }) => {
  await page.goto('/reference/review/');
  for (const question of await page.getByRole('group', { name: /^Question/ }).all()) {
    await question.getByRole('button').first().click();
    await expect(question.getByRole('link')).toContainText('Lesson');
  }
  await expect(page.getByText('You got 8 of 21 right.')).toBeVisible();
});

test('a large zip shows its progress, and Stop leaves the project as it was', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.shell('touch mine');
  const texts = Array.from({ length: 9000 }, (_, index) => [`file-${index}`, 'Text']);
  // The page presses Stop as soon as it shows progress, so that the load cannot end first.
  await sandbox.root.evaluate((root) => {
    new MutationObserver((_, observer) => {
      if (!root.textContent.includes('of 9,000 files')) return;
      observer.disconnect();
      [...root.querySelectorAll('button')].find((it) => it.textContent === 'Stop').click();
    }).observe(root, { childList: true, subtree: true });
  });
  await sandbox.load(zipFile(Object.fromEntries(texts)));
  await expect(sandbox.root.getByRole('alert')).toContainText('nothing has changed');
  expect(await sandbox.shell('ls')).toBe('README.md\nmine');
});

test('a file may have the name of a built-in property', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.shell('echo Mine > __proto__');
  await expect(await sandbox.file('__proto__')).toContainText('Mine');
});
