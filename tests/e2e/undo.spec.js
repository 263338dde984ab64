// Whatever replaces work can be undone, and the page offers the undo.
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { Sandbox, test } from './support/sandbox.js';
import { zipFile } from './support/zip.js';

const REPLACEMENTS = {
  Reset: (sandbox) => sandbox.press('Reset'),
  'Edit the message': async (sandbox) => {
    await sandbox.choose('Live');
    await sandbox.say('Hello.');
    await sandbox.shell('echo later >> mine.txt');
    await sandbox.perform({ type: 'rerun', prompt: 'Something else.' });
  },
  'Load a zip': (sandbox) => sandbox.load(zipFile({ 'other/notes.txt': 'Other' })),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`a file and its commit come back after ${name}`, async ({ page }) => {
    const sandbox = await Sandbox.open(page, '/playground/');
    await sandbox.choose('Your own project');
    await sandbox.shell('git init -q; echo Mine > mine.txt; git add .; git commit -qm "My commit"');
    await replace(sandbox);
    await expect(sandbox.timeline).not.toContainText(/My commit|Hello\./);
    await sandbox.press('Undo');
    await expect(sandbox.root.getByRole('group', { name: 'Saving' })).toBeFocused();
    expect(await sandbox.shell('git log --format=%s; head -1 mine.txt')).toBe('My commit\nMine');
  });
}

test('once the offer has passed, the work is under Earlier work, even after a reload', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.shell('echo First > mine.txt');
  await sandbox.press('Reset');
  await sandbox.shell('echo Second > mine.txt');
  await expect(sandbox.button('Undo')).toBeHidden();

  await page.reload();
  await sandbox.press('Earlier work (1)');
  await expect(sandbox.root.getByRole('list', { name: 'Earlier work' })).toContainText(
    'echo First',
  );
  await expectAccessible(page);
  await sandbox.press('Restore');
  expect(await sandbox.shell('cat mine.txt')).toBe('First');

  await sandbox.press('Earlier work (1)');
  await expect(sandbox.root.getByRole('list', { name: 'Earlier work' })).toContainText(
    'echo Second',
  );
  page.once('dialog', (dialog) => dialog.accept());
  await sandbox.press('Delete');
  await expect(sandbox.root).not.toContainText('Earlier work');
});

test('Back puts a call that was sent into the form again, through a reload too', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const content = 'A whole file,\n  with two lines.\n';
  await sandbox.choose('You');
  await sandbox.say('Write it.');
  await sandbox.call('Write', { file_path: 'mine.txt', content });
  await sandbox.press('Back');
  await page.reload();
  await expect(sandbox.root.getByLabel('Your move')).toHaveValue('Write');
  await expect(sandbox.root.getByLabel('content', { exact: true })).toHaveValue(content);

  await sandbox.press('Back');
  await expect(sandbox.root.getByLabel('Your message to the model')).toHaveValue('Write it.');
});

test('the form keeps its text through a look at another tool, and a removed call comes back', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/lessons/loop/be-the-model/');
  const paths = sandbox.root.getByLabel('file_path', { exact: true });
  await sandbox.root.getByLabel('Your move').selectOption('Read');
  await paths.fill('auth.py');
  await sandbox.root.getByLabel('Your move').selectOption('Final answer');
  await sandbox.root.getByLabel('Your move').selectOption('Read');
  await expect(paths).toHaveValue('auth.py');

  await sandbox.press('Add a parallel call');
  await sandbox.button('Remove').first().click();
  await sandbox.press('Put back the removed call');
  await expect(paths.first()).toHaveValue('auth.py');

  await sandbox.button('Remove').first().click();
  await page.reload();
  await sandbox.press('Earlier work (1)');
  await sandbox.press('Restore');
  await expect(paths.first()).toHaveValue('auth.py');
});

test('an exercise that was finished says so after a Reset, and the course list ticks it', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/lessons/loop/be-the-model/');
  await sandbox.call('Read', { file_path: 'auth.py' });
  await sandbox.turn({ say: 'File: auth.py\nLine: 14' });
  await page.reload();
  await expect(sandbox.root).toContainText('Exercise complete.');
  await sandbox.press('Reset');
  await expect(sandbox.root).toContainText('You completed this on');

  await page.goto('/');
  const ticked = page.locator('#course a', {
    has: page.getByRole('img', { name: 'completed' }),
  });
  await expect(ticked).toHaveText([/1\.3/]);
});
