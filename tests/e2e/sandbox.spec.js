import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { Sandbox, test } from './support/sandbox.js';

const LESSON = '/lessons/tools/edit-or-write/';
const MAIN = 'src/learnpath/main.py';

test('a rejected edit changes nothing, and Back undoes an approved one', async ({ page }) => {
  const sandbox = await Sandbox.open(page, LESSON);
  const editor = await sandbox.file(MAIN);
  await sandbox.play({ approve: false });
  await sandbox.reject('Not now.');
  await expect(sandbox.timeline).toContainText('you rejected');
  await expect(editor).toContainText('/health');
  await expect(editor).not.toContainText('/version');

  await sandbox.press('Back');
  await sandbox.press('Yes');
  await expect(editor).toContainText('/version');
  await sandbox.choose('Diff');
  await expect(sandbox.root.locator('.line-insert').first()).toBeVisible();
  await sandbox.choose('Edit');
  await sandbox.press('Back');
  await expect(editor).toContainText('/health');
  await expect(editor).not.toContainText('/version');
});

test('a sandbox in mid-run is accessible on every tab', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/first-run/');
  await sandbox.play({ approve: false });
  await sandbox.press('Hint');
  await sandbox.press('Show the solution');
  for (const tab of ['Decision', 'Files', 'Sequence', 'Request', 'Settings']) {
    await sandbox.tab(tab);
    if (['Files', 'Settings'].includes(tab)) await expect(sandbox.editor).toBeVisible();
    await expectAccessible(page);
  }
});

test('Play runs to a prompt, and on once it is answered', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/first-run/');
  await sandbox.press('Play');
  await sandbox.press('Yes');
  await expect(sandbox.root).toContainText('Exercise complete.');
});

test('the tools that load on demand work in the page', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Shop');
  await sandbox.say('Read(docs/returns.pdf)\nRead(docs/logo.png)');
  await sandbox.press('Step');
  await sandbox.press('Step');
  await expect(sandbox.timeline).toContainText('Unused goods may be returned');
  await sandbox.play();
  await expect(sandbox.timeline.locator('img')).toBeVisible();
});

test('a runaway command ends with a message, and one that freezes the engine can be stopped', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/lessons/tools/bash/', 'tools/bash/background');
  await sandbox.call('Bash', { command: 'echo kept > kept.txt; while true; do :; done' });
  await expect(sandbox.timeline).toContainText('one of its own limits');

  // It prints nothing, or a fast machine would reach the output limit before Stop took effect.
  // It downloads no program either, since the engine would notice Stop while it waited.
  const slow = "echo {1..15000} > n; for i in {1..9000}; do awk '{ $1 = 0 }' n; done";
  const stuck = sandbox.call('Bash', { command: slow });
  await sandbox.button('Stop').click();
  await stuck;
  await expect(sandbox.root.getByRole('alert')).toContainText('as it was before that step');
  await sandbox.call('Bash', { command: 'cat kept.txt; ls n' });
  await expect(sandbox.timeline.locator('.card').last()).toContainText(/kept\s+ls: /);
});

test('feedback is about the part on screen, and leads on to the next', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/lessons/tools/edit/', 'tools/edit/repair');
  const feedback = sandbox.root.locator('.goals-feedback');
  await sandbox.call('Read', { file_path: 'client.py' });
  await sandbox.call('Edit', { file_path: 'client.py', old_string: 'True', new_string: 'False' });
  await sandbox.press('Yes');
  await expect(feedback).toContainText('This part is done. DEBUG is off.');

  await sandbox.press('Go on to “2. Two matches”');
  await expect(feedback).toBeEmpty();
  const read = sandbox.timeline.locator('[data-call="Read"]');
  await read.getByRole('button', { name: 'Show' }).click();
  await expect(read).toContainText('def fetch');
});
