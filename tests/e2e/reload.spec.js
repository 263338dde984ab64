// Every exercise comes back as it was left, and no tab overwrites what it has not seen.
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { downloaded, Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

test('text that is typed without a pause survives an instant reload', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await (await sandbox.file('README.md')).click();
  // With the page's timers stopped, the pause after typing never comes.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await page.keyboard.type('Typed at speed');
  await expect(sandbox.root).toContainText('Saved in this browser.');
  await expect(sandbox.timeline).not.toContainText('You edited');
  await page.reload();
  await expect(sandbox.timeline.locator('[data-kind="edit"]')).toHaveCount(1);
  expect(await sandbox.shell('grep -c "Typed at speed" README.md')).toBe('1');
});

test('the settings to take away are there after a reload', async ({ page }) => {
  const lesson = 'permissions/when-rules-surprise-you';
  const sandbox = await Sandbox.open(page, `/lessons/${lesson}/`, `${lesson}/your-settings`);
  await sandbox.edit('.claude/settings.json', '{"permissions":{"deny":["Bash(curl *)"]}}');
  await page.reload();
  await expect(await sandbox.file('.claude/settings.json')).toContainText('Bash(curl');
});

test('the closing review keeps its answers while a link is followed', async ({ page }) => {
  await page.goto('/reference/review/');
  const question = page.getByRole('group', { name: 'Question 1', exact: true });
  await question.getByRole('button').first().click();
  await question.getByRole('link').click();
  await expect(page).toHaveURL(/lessons/);
  await page.goBack();
  await expect(question.getByRole('button').first()).toHaveAttribute('aria-pressed', 'true');
});

test('a run at a prompt comes back with its hints, its tab and a half-written reason', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/first-run/');
  const reason = sandbox.root.getByLabel('What should the model do instead?');
  await sandbox.play({ approve: false });
  await sandbox.press('Hint');
  await sandbox.tab('Request');
  await sandbox.press('No, and say why');
  await reason.fill('Because');
  await page.reload();
  await expect(reason).toHaveValue('Because');
  await expect(sandbox.root.getByRole('group', { name: 'Hints' })).toBeVisible();
  await expect(sandbox.root.getByRole('tab', { selected: true })).toHaveText('Request');
});

test('a click in a second tab leaves the first tab’s project alone', async ({ page, context }) => {
  const first = await Sandbox.open(page, '/playground/');
  const second = await Sandbox.open(await context.newPage(), '/playground/');
  await first.choose('Your own project');
  await first.load(zipFile({ 'mine/notes.txt': 'Mine' }));
  await second.choose('Slugs');
  await page.reload();
  await expect(await first.file('notes.txt')).toContainText('Mine');
});

test('two tabs follow each other’s work, and a reload keeps a step back', async ({
  page,
  context,
}) => {
  const here = await Sandbox.open(page, '/playground/');
  const there = await Sandbox.open(await context.newPage(), '/playground/');
  await here.shell('echo first');
  await expect(there.timeline).toContainText('echo first');
  await there.shell('echo elsewhere');
  await expect(here.timeline).toContainText('echo elsewhere');
  await here.shell('echo undone');
  await here.press('Back');

  await page.reload();
  await expect(here.timeline).toContainText(/echo first.*echo elsewhere/s);
  await expect(here.timeline).not.toContainText('undone');
});

test('a tab that missed another’s change keeps that change as earlier work', async ({
  page,
  context,
}) => {
  const deaf = await context.newPage();
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  const there = await Sandbox.open(deaf, '/playground/');
  await there.shell('echo before');
  const here = await Sandbox.open(page, '/playground/');
  await here.shell('echo here');
  await there.shell('echo there');
  await expect(there.root).toContainText('Another tab changed this at the same time.');

  await expect(here.root).toContainText('Another tab changed this.');
  await here.press('Undo');
  await expect(here.timeline).toContainText('echo here');
  await expect(here.button('Earlier work (1)')).toBeVisible();
});

test('while work is being restored nothing can be typed, and a download waits for it', async ({
  page,
  context,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.load(zipFile({ 'mine/notes.txt': 'Mine' }));
  const { promise: released, resolve: release } = Promise.withResolvers();
  await context.route(/\/_astro\/worker-.*js$/, (route) => released.then(() => route.continue()));
  await page.reload();
  await expect(sandbox.root).toContainText('Restoring your work…');
  await expect(sandbox.root.locator('.sandbox-panes')).toHaveAttribute('inert');

  const zip = await downloaded(page, () =>
    sandbox.button('Download as a zip').click().then(release),
  );
  expect(Object.keys(unzipSync(zip))).toContain('mine/notes.txt');
});

test('a half-given answer to the model’s question survives a reload', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const options = ['Red', 'Blue'].map((label) => ({ label, description: '' }));
  const questions = [{ question: 'Which?', header: 'Colour', options, multiSelect: true }];
  await sandbox.say(`AskUserQuestion(${JSON.stringify({ questions })})`);
  await sandbox.play();
  await sandbox.root.getByLabel('Blue').check();
  await sandbox.root.getByLabel('Your own answer').fill('Green');
  await page.reload();
  await expect(sandbox.root.getByLabel('Blue')).toBeChecked();
  await sandbox.press('Answer');
  await expect(sandbox.timeline).toContainText('Blue, Green');
});
