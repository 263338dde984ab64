// The sample is everything that Chromium held after a learner had used the release at d115372.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parseStorageSample } from '../support/browser-storage.js';
import { Sandbox, test } from './support/sandbox.js';

const SAMPLE = readFileSync('tests/storage/samples/browser-d115372.json', 'utf8');

async function fillStorage(sample) {
  for (const [key, value] of sample.localStorage) localStorage.setItem(key, value);
  const opening = indexedDB.open('keyval-store');
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore('keyval');
    for (const [key, value] of sample.indexedDB) table.put(value, key);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
}

test.beforeEach(async ({ page }) => {
  await page.goto('/reference/glossary/');
  await page.evaluate(`(${fillStorage})((${parseStorageSample})(${JSON.stringify(SAMPLE)}))`);
});

test('the playground opens at its permission prompt, and carries on across a reload', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await expect(sandbox.timeline).toContainText('Make this change?');
  await sandbox.press('Yes');
  await expect(sandbox.root).toContainText('Saved in this browser.');

  await page.reload();
  await expect(sandbox.timeline.locator('.card').last()).toContainText('you approved');
  await expect(await sandbox.file('README.md')).toContainText('My Learnpath');
  await sandbox.press('Back');
  await expect(sandbox.timeline).toContainText('Make this change?');

  await sandbox.choose('Your own project');
  await expect(sandbox.root.getByRole('alert')).toContainText('touch hook-ran');
  await expect(sandbox.timeline).toContainText('cat notes.txt');
});

test('the finished build is still finished, and the next lesson starts from it', async ({
  page,
}) => {
  const schema = await Sandbox.open(page, '/lessons/build/schema-and-models/');
  await expect(schema.root).toContainText('Exercise complete.');
  const endpoints = await Sandbox.open(page, '/lessons/build/endpoints-and-tests/');
  await expect(endpoints.root).toContainText('Your build from the last lesson was carried over.');
});

test('the permissions page and the saved runs are as they were left', async ({ page }) => {
  await page.goto('/permissions/');
  await expect(page.locator('.settings-text')).toHaveValue(/Bash\(rm \*\)/);
  await expect(page.getByRole('combobox', { name: 'Mode' })).toHaveValue('plan');
  await expect(page.getByRole('listitem').filter({ hasText: 'rm notes.txt' })).toContainText(
    'pass',
  );

  await page.goto('/traces/');
  await page
    .getByRole('region', { name: 'Your saved runs' })
    .getByRole('button', { name: 'Playground', exact: true })
    .click();
  await page.getByRole('tab', { name: 'Census' }).click();
  await expect(page.getByText('Calls8')).toBeVisible();
});
