import { expect } from '@playwright/test';
import { read, rejected, transcript } from '../support/history.js';
import { expectAccessible } from './support/accessibility.js';
import { test } from './support/sandbox.js';

const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });
const sessionFile = (title, timestamp, calls) => ({
  name: `${title}.jsonl`,
  mimeType: 'text/plain',
  buffer: Buffer.from(transcript(calls, { title, timestamp })),
});

test('sessions are judged together, and ticked rules become a draft', async ({ page }) => {
  const agent = { name: 'Agent', input: {} };
  await page.goto('/traces/');
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      sessionFile('Older', '2026-03-01T12:00:00Z', ['git add a', './tool', read('/srv/a/.b')]),
      sessionFile('Newer', '2026-03-05T12:00:00Z', ['git add b', rejected('./tool'), agent]),
    ]);
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toContainText(['Newer', 'Older']);
  await page.getByRole('tab', { name: 'Census' }).click();
  await expect(page.getByRole('row', { name: 'Bash' }).first()).toContainText('4');

  await page.getByRole('tab', { name: 'What would my settings' }).click();
  await expect(page.getByText('5 prompts, 0 denials')).toBeVisible();
  await expect(page.getByText('1 subagent whose file is missing')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /saves/ })).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Bash(git add *) saves 2 prompts' }).check();
  await expect(page.getByText('3 prompts, 0 denials')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Copy the ticked rules').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('"Bash(git add *)"');
  await button(page, 'Add to the project’s settings').click();
  const settings = page.locator('.settings-text');
  await expect(settings).toHaveValue(/npm run test[^]*git add \*/);
  await expect(page.getByText('There is nothing to suggest.')).toBeVisible();
  await button(page, 'Take them out').click();
  await expect(page.getByText('5 prompts, 0 denials')).toBeVisible();

  await settings.fill('{');
  await expect(page.getByText('these counts leave out all of its rules')).toBeVisible();
  await settings.fill('{"permissions": {"deny": ["Read(~/a/**)"]}}');
  await page.getByLabel('Home directory').fill('/srv');
  await expect(page.getByText('4 prompts, 1 denial')).toBeVisible();
  await button(page, 'See it in a session').first().click();
  await expect(page.getByRole('group', { name: 'The current step' })).toContainText('./tool');
});

test('a draft names the rules that using it would remove', async ({ page }) => {
  await page.goto('/traces/');
  await button(page, 'see suggestions for a scripted run').click();
  const warning = page.getByText('This draft lacks');
  const settings = page.locator('.settings-text');
  await expect(settings).toHaveValue(/Bash\(curl/);
  await expect(warning).toBeHidden();

  const { permissions } = JSON.parse(await settings.inputValue());
  const deny = permissions.deny.filter((rule) => !rule.includes('curl'));
  await settings.fill(JSON.stringify({ permissions: { ...permissions, deny } }));
  await expect(warning).toHaveText(/lacks 1 rule of yours.*Bash\(curl.*\(deny\)/);
  await button(page, 'Discard the draft').click();
  await expect(warning).toBeHidden();
});

test('a learner with no transcripts can see suggestions', async ({ page }) => {
  await page.goto('/traces/');
  await button(page, 'see suggestions for a scripted run').click();
  await page.getByRole('checkbox', { name: /saves/ }).first().check();
  await expect(page.getByText(/The ticked rules save [1-9]/)).toBeVisible();
});
