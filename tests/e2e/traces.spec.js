import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { downloaded, Sandbox, test } from './support/sandbox.js';

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const detail = (page) => page.getByRole('group', { name: 'The current step' });
const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });

test('the recorded sample replays from a link to a step, with who decided', async ({ page }) => {
  await page.goto('/traces/?trace=v2.1.358&step=6');
  await expect(
    page.getByText('real Claude Code, scripted model, placeholder token counts'),
  ).toBeVisible();
  await expect(detail(page)).toContainText('It asked, and the user said yes.');
  await expect(detail(page).locator('[data-change="added"]')).toContainText('# Paths');
  await expectAccessible(page);

  await page.getByLabel('Errors only').check();
  await expect(detail(page)).toContainText('denied by a rule in projectSettings');
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await expect(page.getByText('Step 3 of 3')).toBeVisible();
  await button(page, 'Back').click();
  await expect(detail(page)).toContainText('the user said no');
  await page.getByLabel('Errors only').uncheck();
  await page.getByRole('searchbox').fill('list files');
  await expect(
    page.getByRole('group', { name: 'Timeline' }).locator('[data-nested]'),
  ).toContainText('List files');
  await page.getByRole('searchbox').fill('');

  await page.getByRole('tab', { name: 'Census' }).click();
  await expectAccessible(page);
  expect(
    JSON.parse(await downloaded(page, () => button(page, 'Export as JSON').click())).toolCalls,
  ).toEqual({ Bash: 3, Read: 2, Edit: 1, Agent: 1 });
  expect(`${await downloaded(page, () => button(page, 'Export as CSV').click())}`).toContain(
    'Calls by tool,Bash,3',
  );
  await button(page, 'Show 2').click();
  await expect(page.getByText(/Step \d of 2/)).toBeVisible();

  await page.getByRole('tab', { name: 'What would my settings' }).click();
  await page.locator('.settings-text').fill('{"permissions":{"deny":["Edit"],"allow":["Bash"]}}');
  await expect(page.getByText('0 prompts, 1 denial and 6 calls allowed.')).toBeVisible();
});

test('several files give a list, a stranger is named, and markup stays text', async ({ page }) => {
  const markup = '<img src="https://example.com/x" onerror="alert(1)">';
  const content = [
    { type: 'text', text: `**${markup}** ![a](https://example.com/y)` },
    { type: 'tool_use', id: 't', name: markup, input: {} },
  ];
  const result = {
    type: 'tool_result',
    tool_use_id: 't',
    content: `${'long '.repeat(500)}THE END`,
  };
  const lines = [
    { type: 'user', message: { content: markup } },
    { type: 'assistant', message: { content } },
    { type: 'user', message: { content: [result] } },
  ];
  await page.goto('/traces/');
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      file('a.jsonl', `${lines.map((line) => JSON.stringify(line)).join('\n')}\n{"cut`),
      file('b.jsonl', '{"type":"summary"}'),
      file('notes.txt', 'Hello'),
    ]);
  await expect(page.getByText('notes.txt is not a transcript.')).toBeVisible();
  await expect(page.getByText('Skipped 1 line of broken JSON.')).toBeVisible();
  await button(page, markup).click();
  await page.getByLabel('Position').fill('3');
  await expect(detail(page)).toContainText('THE END');
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
});

test('a folder loads with its subagent', async ({ page }) => {
  await page.goto('/traces/');
  await page.getByLabel('Choose a folder').setInputFiles('content/traces/v2.1.358');
  await page.getByRole('tab', { name: 'Census' }).click();
  await expect(page.getByText('Input tokens800')).toBeVisible();
});

test('a sandbox’s run is saved and opened again, and its hook log opens with one click', async ({
  page,
}) => {
  const sandbox = await Sandbox.open(page, '/lessons/permissions/hooks/');
  await sandbox.edit(
    '.claude/settings.json',
    JSON.stringify({
      hooks: { PostToolUse: [{ hooks: [{ type: 'command', command: 'cat >> calls.jsonl' }] }] },
    }),
  );
  await sandbox.play();
  await sandbox.press('Save run');
  await expect(sandbox.root.getByRole('link', { name: 'Open in Traces' })).toBeVisible();
  await sandbox.file('calls.jsonl');
  await sandbox.button('Open in Traces').click();
  await page.getByRole('tab', { name: 'Census' }).click();
  await expect(page.getByText('Calls4')).toBeVisible();
  await expect(page.getByText('Costunavailable')).toBeVisible();

  await button(page, 'Close').click();
  await page
    .getByRole('region', { name: 'Your saved runs' })
    .getByRole('button', { name: 'Log every call', exact: true })
    .click();
  await expect(page.getByText('PostToolUse hook decided nothing').first()).toBeVisible();
});

test('a transcript’s compaction is one step, whose whole summary is read on demand', async ({
  page,
}) => {
  const user = (content, more) => ({ type: 'user', sessionId: 's', message: { content }, ...more });
  const lines = [
    user('Rename it.'),
    { type: 'system', subtype: 'compact_boundary', compactMetadata: { preTokens: 160_000 } },
    user(`${'We renamed a column. '.repeat(30)}The end.`, { isCompactSummary: true }),
  ];
  await page.goto('/traces/');
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(file('session.jsonl', lines.map((line) => JSON.stringify(line)).join('\n')));
  await page.getByRole('group', { name: 'Timeline' }).getByText('Compacted').click();
  await expect(page.getByText('Step 2 of 2')).toBeVisible();
  await expect(detail(page)).toContainText(/160,000 tokens.*The end\./s);
});
