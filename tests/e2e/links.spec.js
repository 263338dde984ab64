import { expect } from '@playwright/test';
import { readFragment } from '../../src/storage/link/fragment.ts';
import SAMPLES from '../storage/samples/links-1.json' with { type: 'json' };
import { expectAccessible } from './support/accessibility.js';
import { Sandbox, test } from './support/sandbox.js';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const noticeOn = (page) => page.getByRole('region', { name: 'From a link' });
const paste = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);

/** Copies from the dialog that is open, and closes it. */
async function copied(page) {
  const dialog = page.getByRole('dialog');
  await press(dialog, 'Copy');
  await expect(dialog.getByRole('status')).toHaveText('Copied.');
  await page.keyboard.press('Escape');
  return new URL(await page.evaluate(() => navigator.clipboard.readText()));
}

test('settings go by link without `env`, and open apart from the reader’s own', async ({
  page,
}) => {
  await page.goto('/permissions/');
  const settings = page.getByRole('textbox', { name: '.claude/settings.json' });
  const call = page.getByLabel('A command, or a call');
  const verdict = page.locator('.verdict');
  await call.fill('make deploy');
  await settings.fill('{"env": {"TOKEN": "hush"}, "permissions": {"deny": ["Bash(make *)"]}}');
  await press(page, 'Copy link');
  await expect(page.getByRole('list', { name: 'Left out' })).toContainText('env');
  await expectAccessible(page);
  const { hash } = await copied(page);
  expect(JSON.stringify(await readFragment(hash))).not.toContain('hush');

  await settings.fill('{"permissions": {"allow": ["Bash(make *)"]}}');
  await paste(page, hash);
  await expect(verdict).toHaveAttribute('data-verdict', 'deny');
  await expectAccessible(page);
  await settings.fill('{}');
  await page.reload();
  await expect(noticeOn(page)).toContainText('You have changed this copy');
  await press(page, 'Reset to the link');
  await press(page, 'Back to my own');
  await expect(verdict).toHaveAttribute('data-verdict', 'allow');

  await page.goBack();
  await press(page, 'Replace mine with these');
  await expect(noticeOn(page)).toBeHidden();
  await expect(verdict).toHaveAttribute('data-verdict', 'deny');
  await press(page, 'Undo');
  await expect(verdict).toHaveAttribute('data-verdict', 'allow');

  await paste(page, hash.slice(0, -20));
  await expect(page.getByRole('alert').filter({ hasText: 'cut off' })).toBeVisible();
  await expect(verdict).toHaveAttribute('data-verdict', 'allow');
});

test('a script opens unsent, with its hooks held, and adopting it can be undone', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const script = sandbox.root.getByLabel('Your script');
  await sandbox.choose('Slugs');
  await script.fill('echo mine');
  await paste(page, SAMPLES.script.fragment);
  await expect(script).toHaveValue('ls\nrm README.md');
  await expect(sandbox.root.getByRole('alert')).toContainText('touch hook-ran');
  await expect(sandbox.root).toContainText('No calls yet');

  await sandbox.press('Copy link');
  expect(await readFragment((await copied(page)).hash)).toEqual(SAMPLES.script.link);
  await sandbox.press('Send');
  await sandbox.press('Reset');
  await expect(script).toHaveValue('ls\nrm README.md');

  await press(page, 'Replace mine with this');
  await expect(noticeOn(page)).toBeHidden();
  await expect(script).toHaveValue('ls\nrm README.md');
  await sandbox.press('Undo');
  await expect(script).toHaveValue('echo mine');
  await expect(sandbox.root.getByRole('alert')).toBeHidden();
});

test('an exercise’s link leads to its variant, with or without an attempt', async ({ page }) => {
  const { fragment, link } = SAMPLES.exercise;
  const sandbox = await Sandbox.open(page, `/lessons/permissions/modes/${fragment}`, link.exercise);
  const mode = sandbox.root.getByRole('combobox', { name: 'Mode' });
  await expect(noticeOn(page)).toBeInViewport();
  await expect(mode).toHaveValue('dontAsk');

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await sandbox.press('Copy link');
  const dialog = page.getByRole('dialog');
  for (const name of ['.claude/settings.json', 'The mode']) await dialog.getByLabel(name).uncheck();
  await press(dialog, 'Copy');
  await expect(dialog.getByRole('status')).toContainText('refused');
  await expect(dialog.getByLabel('Link', { exact: true })).toBeFocused();
  const address = await dialog.getByLabel('Link', { exact: true }).inputValue();

  await page.goto('/');
  await page.goto(address);
  await expect(sandbox.root.getByRole('radio', { name: 'A nightly job' })).toBeChecked();
  await expect(sandbox.button('Reset')).toBeInViewport();
  await expect(mode).toHaveValue('default');
  await expect(noticeOn(page)).toBeHidden();
});
