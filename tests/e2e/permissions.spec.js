import { expect } from '@playwright/test';
import { downloaded, test } from './support/sandbox.js';
import { expectAccessible } from './support/site.js';

const open = async (page) => {
  await page.goto('/permissions/');
  await expect(page.getByLabel('Mode')).toBeEnabled();
  return {
    call: page.getByLabel('A command, or a call'),
    settings: page.locator('.settings-text'),
    verdict: page.locator('[data-verdict]'),
    upload: (name, text) =>
      page
        .getByLabel('Open a file')
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) }),
  };
};

test('a call is judged as it is typed, a fix makes the list pass, and it all comes back', async ({
  page,
}) => {
  const { call, settings, verdict } = await open(page);
  await expect(page.getByText('its star needs a space')).toBeVisible();
  await call.fill('ls && curl <b>x</b>.example');
  await call.fill('ls && curl "<b>x</b>"');
  await expect(verdict).toContainText('It is denied because of curl "<b>x</b>"');
  await page.getByRole('button', { name: 'deny', exact: true }).click();
  await expect(page.getByText('Your list: 3 of 4 pass')).toBeVisible();

  await page.getByRole('button', { name: 'Change to Edit(/docs/**)' }).click();
  await expect(page.getByText('Your list: 4 of 4 pass')).toBeVisible();
  await call.fill('make');
  await page.getByLabel('Mode').selectOption('dontAsk');
  await expect(verdict).toHaveAttribute('data-verdict', 'deny');
  await expectAccessible(page);

  await page.reload();
  await expect(settings).toHaveValue(/Edit\(\/docs/);
  expect(
    `${await downloaded(page, () => page.getByRole('button', { name: 'Download' }).click())}`,
  ).toContain('Edit(/docs/**)');
});

test('a real file loads, broken JSON is kept with its position, and an oversized file is refused', async ({
  page,
}) => {
  const { call, settings, verdict, upload } = await open(page);
  const allow = Array.from({ length: 600 }, (_, index) => `Bash(tool${index} *)`);
  await upload(
    'settings.local.json',
    `\uFEFF${JSON.stringify({ model: 'x', permissions: { allow } }, null, 2).replaceAll('\n', '\r\n')}`,
  );
  await call.fill('tool599 go');
  await expect(verdict).toHaveAttribute('data-verdict', 'allow');
  await expect(page.getByText('in .claude/settings.local.json')).toBeVisible();

  await settings.fill('{\n  "permissions": oops\n}');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('line 2, column 18');
  await upload('settings.json', ' '.repeat(2 ** 20 + 1));
  await expect(page.getByRole('main').getByRole('alert').first()).toContainText('over 1 MB');
  await expect(settings).toHaveValue(/oops/);
});
