import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { downloaded, test } from './support/sandbox.js';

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
  await expect(page.getByText('it matches only where a space')).toBeVisible();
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
  await expect(page.getByText('Bash(tool599 *) in .claude/settings.local.json')).toBeVisible();

  await settings.fill('{\n  "permissions": oops\n}');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('line 2, column 18');
  await upload('settings.json', ' '.repeat(2 ** 20 + 1));
  await expect(page.getByRole('main').getByRole('alert').first()).toContainText('over 1 MB');
  await expect(settings).toHaveValue(/oops/);
});

const MINE = '{"permissions":{"deny":["Bash(mine *)"]}}';
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a change of mode in an older tab keeps the settings and the list', async ({
  page,
  context,
}) => {
  const older = await context.newPage();
  await open(older);
  const { call, settings } = await open(page);
  await settings.fill(MINE);
  await call.fill('mine now');
  await button(page, 'deny').click();
  await expect(older.getByRole('listitem').filter({ hasText: 'mine now' })).toBeVisible();
  await older.getByLabel('Mode').selectOption('plan');

  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Mode' })).toHaveValue('plan');
  await expect(settings).toHaveValue(MINE);
  await expect(page.getByRole('listitem').filter({ hasText: 'mine now' })).toContainText('pass');
});

test('a local file and then a project file each go to their own scope, and can be undone', async ({
  page,
}) => {
  const { settings, upload } = await open(page);
  await upload('settings.local.json', '{"model":"local"}');
  await expect(settings).toHaveValue(/local/);
  await upload('settings.json', MINE);
  await expect(settings).toHaveValue(MINE);
  await expect(page.getByRole('radio', { name: 'Project' })).toBeChecked();

  await button(page, 'Undo').click();
  await expect(settings).toHaveValue(/npm run test/);
  await page.getByRole('radio', { name: 'Local' }).check();
  await expect(settings).toHaveValue(/local/);
});

test('an object where text belongs gives a warning, before and after a reload', async ({
  page,
}) => {
  const { settings } = await open(page);
  await settings.fill('{"env":{"A":{"toString":1}}}');
  await expect(page.getByText('env.A must be text')).toBeVisible();
  await page.reload();
  await expect(page.getByText('env.A must be text')).toBeVisible();
});

const INVALID = JSON.stringify(
  {
    permissions: { deny: ['Read(./.env)'] },
    hooks: { PreToolUse: [{ matcher: { tool: '<b>Write</b>' }, hooks: [] }] },
  },
  null,
  2,
);

test('one invalid value turns a file off, and the page says so whichever file is on show', async ({
  page,
}) => {
  const { call, settings, verdict } = await open(page);
  await call.fill('Read(.env)');
  await expect(verdict).toHaveAttribute('data-verdict', 'deny');
  await settings.fill(INVALID);
  await expect(verdict).toHaveAttribute('data-verdict', 'allow');

  await page.getByRole('radio', { name: 'User' }).check();
  const warning = page.getByRole('main').getByRole('alert');
  await expect(warning).toContainText('.claude/settings.json is ignored. Its deny rules are off');
  await expect(warning).toContainText(
    'Line 10: hooks.PreToolUse[0].matcher must be text, but is {"tool":"<b>Write</b>"}.',
  );
  await expect(warning).toContainText('which our recordings did not use');
  await expectAccessible(page);
});

test('a managed file goes to its own scope, overrules the others, and comes back', async ({
  page,
}) => {
  const { call, settings, verdict, upload } = await open(page);
  const managed = {
    allowManagedPermissionRulesOnly: true,
    permissions: { disableBypassPermissionsMode: 'disable' },
  };
  await upload('managed-settings.json', JSON.stringify(managed));
  await expect(page.getByRole('radio', { name: 'Managed' })).toBeChecked();
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('bypassPermissions');
  await call.fill('npm run test');

  await page.reload();
  await expect(page.getByText('This file’s rules are ignored')).toBeVisible();
  await expect(page.getByText('disables bypassPermissions')).toBeVisible();
  await expect(verdict).toHaveAttribute('data-verdict', 'ask');
  await page.getByRole('radio', { name: 'Managed' }).check();
  await expect(settings).toHaveValue(/allowManaged/);
});

test('settings that are tried on a trace are a draft until they are adopted', async ({
  page,
  context,
}) => {
  const { settings } = await open(page);
  await settings.fill(MINE);
  const trace = await context.newPage();
  const openDraft = async () => {
    await trace.goto('/traces/?trace=v2.1.358');
    await trace.getByRole('tab', { name: 'What would my settings have done?' }).click();
    return trace.locator('.settings-text');
  };
  await (await openDraft()).fill('{"model":"draft"}');
  await trace.getByRole('combobox', { name: 'Mode' }).selectOption('plan');
  await page.reload();
  await expect(settings).toHaveValue(MINE);
  await expect(await openDraft()).toHaveValue(/draft/);

  await button(trace, 'Use as my settings').click();
  await expect(settings).toHaveValue(/draft/);
  await expect(page.getByRole('combobox', { name: 'Mode' })).toHaveValue('default');
  await button(trace, 'Undo').click();
  await expect(settings).toHaveValue(MINE);
});

test('the stages are true, and only a verdict has a verdict’s colour', async ({ page }) => {
  const { call } = await open(page);
  await call.fill('git push origin main');
  await page.getByLabel('Mode').selectOption('dontAsk');

  const stages = page.getByRole('list', { name: 'The stages of dispatch' }).getByRole('listitem');
  await expect(stages.filter({ hasText: 'Ask you' })).toContainText('denies whatever would ask');
  await expect(stages.filter({ hasText: 'Ask rules' })).toContainText('Bash(git push');

  await call.fill('ls');
  await expect(stages.filter({ hasText: 'read-only' })).toHaveAttribute('data-tone', 'allow');
  const colours = await stages.evaluateAll((rows) =>
    rows.map((row) => getComputedStyle(row, '::before').backgroundColor),
  );
  const [deny, ask, mode] = colours;
  expect(deny).toBe(ask);
  expect(deny).not.toBe(mode);
});

test('a half-typed call, or an empty directory, gets no verdict', async ({ page }) => {
  const { call } = await open(page);
  await call.fill('Read(".env")');
  await expect(page.getByText('Leave out the quotes')).toBeVisible();
  await expect(page.locator('.verdict')).toHaveCount(0);

  await call.fill('Read(/etc/passwd)');
  await expect(page.locator('.verdict')).toHaveAttribute('data-verdict', 'ask');
  await page.getByLabel('The project’s directory').fill('');
  await expect(page.getByText('Give the project’s full directory')).toBeVisible();
  await expect(page.locator('.verdict')).toHaveCount(0);
});

test('warnings are ranked and marked, lead to their lines, and are fixed together', async ({
  page,
}) => {
  const { settings, upload } = await open(page);
  const allow = ['Bash(done)', ...Array.from({ length: 300 }, (_, n) => `Bash(tool${n} *)`)];
  const text = JSON.stringify(
    { permissions: { allow, deny: ['curl', 'Read(file_path=.env)'] } },
    null,
    2,
  );
  await upload('settings.json', text);
  await expect(page.locator('.warning-group summary')).toHaveText([
    'Error: Rules that never match (2)',
    'Note: Saved pieces of loops and conditions',
  ]);
  await expect(page.locator('[data-warning]').nth(1)).toContainText(
    /cat .env.*allow.*deny.*in your list/,
  );

  await button(page, 'Line 307 of .claude/settings.json').click();
  await expect(settings).toBeFocused();
  await expect(page.locator('[data-mark="error"]').first()).toBeInViewport();
  expect(await settings.evaluate((area) => area.selectionStart)).toBe(text.indexOf('"curl"'));
  await expectAccessible(page);

  await button(page, 'Fix all').click();
  await expect(settings).toHaveValue(/"Bash\(curl \*\)",\s+"Read\(.env\)"/);
  await expect(page.locator('[data-mark="error"]')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(settings).toHaveValue(text);

  await settings.fill('{\n  "permissions": oops\n}');
  await expect(page.locator('[data-mark="error"]')).toHaveAttribute('data-line', '2');
});

test('a denial shows the narrowest change and the other ways in, which follow the settings', async ({
  page,
}) => {
  const { call, settings } = await open(page);
  await expect(page.getByText('want deny; 3 other ways in')).toBeVisible();
  await call.fill('cat .env');
  await expect(
    page.getByText('Move Read(./.env) from the deny list to the ask list'),
  ).toBeVisible();
  const ways = page.getByRole('region', { name: 'Other ways in' });
  await expect(ways).toContainText('git show HEAD:.env runs, because it is a read-only command');
  await expectAccessible(page);

  await settings.fill('{"permissions": {"deny": ["Read(.env)"], "ask": ["Bash"]}}');
  await expect(ways).toContainText('None of the well-known ways');
});

test('the list is exported and imported, and neither a bad file nor a good one loses it', async ({
  page,
}) => {
  await open(page);
  const importList = (text) =>
    page.getByLabel('Import a list').setInputFiles({
      name: 'tests.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  const exported = await downloaded(page, () =>
    page.getByRole('button', { name: 'Export the list' }).click(),
  );
  expect(JSON.parse(exported)).toEqual({
    allow: ['npm run test -- --watch', 'Write(docs/guide.md)'],
    ask: [],
    deny: ['cat .env'],
  });

  await importList('{"denny": ["ls"]}');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'tests.json was not imported',
  );
  await expect(page.getByText('Your list: 2 of 3 pass')).toBeVisible();

  const allow = Array.from({ length: 200 }, (_, n) => `ls ${n}`);
  await importList(JSON.stringify({ allow, deny: ['make'] }));
  await expect(page.getByText('Your list: 200 of 201 pass')).toBeVisible();
  await expect(page.locator('.expectations li').first()).toContainText('want deny, got ask');
  await page.getByRole('button', { name: 'Put back the list' }).click();
  await expect(page.getByText('Your list: 2 of 3 pass')).toBeVisible();
});
