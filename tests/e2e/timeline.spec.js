// What the sandbox shows of a run, and the forms in which the learner answers it.
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { lessonOf, loadOutline } from './support/exercises.js';
import { Sandbox, test } from './support/sandbox.js';

const MAIN = 'src/learnpath/main.py';

const openExercise = (page, id) => Sandbox.open(page, lessonOf(id), id);

async function runInPlayground(page, script) {
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.say(script);
  await sandbox.play();
  return sandbox;
}

test('an answer’s fields survive a reload, are sent trimmed, and come back after Back', async ({
  page,
}) => {
  const sandbox = await openExercise(page, 'loop/be-the-model/find-the-bug');
  const field = (label) => sandbox.timeline.getByLabel(label, { exact: true });
  await sandbox.timeline.getByRole('combobox').selectOption('Final answer');
  await field('File').pressSequentially('my file.py');
  await field('Line').fill(' 14 ');
  await page.reload();
  await expect(field('Line')).toHaveValue(' 14 ');
  await sandbox.idle();

  await sandbox.press('Send');
  await expect(sandbox.timeline).toContainText('File: my file.py\nLine: 14');
  await sandbox.press('Back');
  await expect(field('File')).toHaveValue('my file.py');
  await expect(field('Line')).toHaveValue('14');
});

test('a rejection offers only the reasons that fit the call', async ({ page }) => {
  const id = 'tools/edit-or-write/three-jobs';
  const { reasons } = (await loadOutline(id)).variants[0];
  const sandbox = await openExercise(page, id);
  const offered = sandbox.root.getByRole('group', { name: 'Reasons' }).getByRole('button');
  const reasonFor = (name) => reasons.find(({ tool }) => tool === name).text.replaceAll('`', '');

  // The script edits main.py, writes another file, and then writes main.py.
  for (const expected of [[reasonFor('Edit')], []]) {
    await sandbox.play({ approve: false });
    await sandbox.press('No, and say why');
    await expect(sandbox.timeline).toContainText('This model is a script');
    await expect(offered).toHaveText(expected);
    await sandbox.press('Cancel');
    await sandbox.press('Yes');
  }
  await sandbox.play({ approve: false });
  await sandbox.press('No, and say why');
  await sandbox.press(reasonFor('Write'));
  await expect(sandbox.timeline.locator('.card').last()).toContainText('you rejected');
  await expect(sandbox.timeline.locator('.card-result').last()).toContainText(reasonFor('Write'));
});

test('a request is a stack of blocks, with its JSON one click away', async ({ page }) => {
  const sandbox = await runInPlayground(page, `Read(${MAIN})`);
  await sandbox.tab('Request');
  const blocks = sandbox.root.getByRole('list', { name: 'The request' }).getByRole('listitem');
  await expect(blocks).toHaveText([
    /^System prompt.*sent again$/s,
    /^Tool list.*sent again$/,
    /^Your message.*sent again$/,
    /^tool_use toolu_01.*new$/,
    /^tool_result toolu_01.*new$/s,
  ]);
  await expect(sandbox.root).toContainText('stop_reason: end_turn');
  await blocks.last().locator('summary').click();
  await expect(blocks.last().getByRole('group', { name: 'tool_result' })).toContainText('/health');
  await expectAccessible(page);

  await sandbox.press('Show the JSON');
  await expect(sandbox.root.getByRole('group', { name: 'messages' })).toContainText(
    '"tool_use_id": "toolu_01"',
  );
});

test('the context meter is drawn to scale', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const meter = sandbox.root.locator('.meter summary');
  await expect(meter).toContainText('of 200,000 tokens');
  const track = await meter.locator('.meter-bar').boundingBox();
  const filled = await meter.locator('.meter-bar > span').boundingBox();
  expect(filled.width).toBeGreaterThan(0);
  expect(filled.width).toBeLessThan(track.width / 20);
});

test('a comparison has only the columns that its exercise names', async ({ page }) => {
  const id = 'tools/edit-or-write/rewrite';
  const { compare } = await loadOutline(id);
  const sandbox = await openExercise(page, id);
  await sandbox.play();
  await expect(sandbox.root.getByRole('table', { name: 'Totals' }).locator('th')).toHaveCount(
    1 + compare.length,
  );
  await expect(sandbox.root.getByLabel('Caching')).toHaveCount(Number(compare.includes('cost')));
});

test('code is highlighted with enough contrast, and markup in it stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const content = `# A comment\ndef page():\n    return 1, "${markup}"\n`;
  const write = (content) => `Write(${JSON.stringify({ file_path: 'page.py', content })})`;
  const sandbox = await runInPlayground(
    page,
    [write(content), write('pass\n'), 'echo "$HOME"', `Read(${MAIN})`].join('\n'),
  );
  const tokensIn = (tool, kind) =>
    sandbox.timeline.locator(`[data-call="${tool}"] [data-token="${kind}"]`);
  await expect(tokensIn('Write', 'string').first()).toHaveText(`"${markup}"`);
  await expect(tokensIn('Bash', 'name')).toHaveText('echo');
  await expect(tokensIn('Read', 'keyword').first()).toHaveText('from');
  await expect(sandbox.timeline.locator('img')).toHaveCount(0);
  await expectAccessible(page);
});

test('a long result is folded until it is asked for', async ({ page }) => {
  const sandbox = await runInPlayground(page, 'seq 200');
  const result = sandbox.timeline.getByRole('group', { name: 'The result' });
  const folded = (await result.boundingBox()).height;
  await sandbox.press('Show all');
  expect((await result.boundingBox()).height).toBeGreaterThan(10 * folded);
});
