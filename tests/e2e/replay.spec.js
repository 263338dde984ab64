import { appendFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { test } from './support/sandbox.js';

const detail = (page) => page.getByRole('group', { name: 'The current step' });
const timeline = (page) => page.getByRole('group', { name: 'Timeline' });
const cursor = (page) => timeline(page).locator('[data-current]');
const button = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });

/** A prompt, and then a response and a test run for each turn. Every tenth run fails. */
function session(turns, title = 'Run the tests.') {
  const records = [{ type: 'user', message: { content: title } }];
  for (let turn = 1; turn <= turns; turn++) {
    const fails = turn % 10 === 0;
    const content = [
      { type: 'text', text: `Turn ${turn}. ${'Some words. '.repeat((turn % 4) * 8)}` },
      {
        type: 'tool_use',
        id: `t${turn}`,
        name: 'Bash',
        input: { command: `pytest run_${turn}.py` },
      },
    ];
    const output = `${'test passed\n'.repeat(60)}${fails ? `E AssertionError: ${turn} != 0` : ''}`;
    const result = {
      type: 'tool_result',
      tool_use_id: `t${turn}`,
      is_error: fails,
      content: fails ? `Exit code 1\n${output}` : output,
    };
    records.push(
      { type: 'assistant', message: { id: `m${turn}`, content } },
      { type: 'user', message: { content: [result] } },
    );
  }
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const choose = (page, files) => page.getByLabel('Choose files').setInputFiles(files);

async function open(page, files = file('a.jsonl', session(60))) {
  await page.goto('/traces/');
  await choose(page, files);
}

/** The widest gap or overlap between neighbouring rows, in pixels. */
const worstJoin = (page) =>
  timeline(page)
    .locator('[data-index]')
    .evaluateAll((rows) => {
      const boxes = rows.map((row) => row.getBoundingClientRect());
      return Math.max(
        ...boxes.slice(1).map(({ top }, index) => Math.abs(top - boxes[index].bottom)),
      );
    });

test('a search finds the end of a failed test run, and clearing it stays there', async ({
  page,
}) => {
  await open(page);
  await page.getByRole('searchbox').fill('AssertionError');
  await expect(page.getByText('Found in 6 steps.')).toBeVisible();
  await expect(cursor(page).locator('.pill')).toHaveText('failed');
  await button(page, 'Step').click();
  await expect(detail(page).getByRole('list', { name: 'Matches' })).toContainText(
    'E AssertionError: 20 != 0',
  );
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('AssertionError: 50');
  await expect(page.getByText('Found in 1 step.')).toBeVisible();
  await page.getByRole('searchbox').fill('');
  await expect(page.getByText('Step 101 of 121')).toBeVisible();
  await expect(cursor(page)).toContainText('run_50.py');
  await cursor(page).evaluate((row) => row.closest('.replay-panes').scrollIntoView());
  await expect(cursor(page)).toBeInViewport();
});

test('a search says so if the file has changed', async ({ page }, testInfo) => {
  const path = testInfo.outputPath('live.jsonl');
  writeFileSync(path, session(10));
  await open(page, path);
  await expect(page.getByText('Step 1 of 21')).toBeVisible();
  appendFileSync(path, session(1));
  await page.getByRole('searchbox').fill('AssertionError');
  await expect(page.locator('.replay-bar').getByRole('alert')).toContainText(
    'The file has changed since it was opened',
  );
});

test('rows meet exactly, whatever the filter', async ({ page }) => {
  await open(page);
  const changes = [
    [() => page.getByRole('combobox', { name: 'Tool' }).selectOption('Bash'), 60],
    [() => page.getByLabel('Errors only').check(), 6],
    [() => page.getByLabel('Errors only').uncheck(), 60],
    [() => page.getByRole('combobox', { name: 'Tool' }).selectOption(''), 121],
    [() => page.getByRole('searchbox').fill('Some words'), 45],
  ];
  for (const [change, count] of changes) {
    await change();
    await expect(page.getByText(new RegExp(`Step \\d+ of ${count}$`))).toBeVisible();
    await expect.poll(() => worstJoin(page)).toBeLessThan(1.5);
  }
});

test('Play ends at the last step, and when a row is chosen', async ({ page }) => {
  await page.clock.install();
  await open(page, file('a.jsonl', session(2)));
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await expect(page.getByText('Step 5 of 5')).toBeVisible();
  await timeline(page).getByText('Run the tests.').click();
  await page.clock.runFor(5000);
  await expect(page.getByText('Step 1 of 5')).toBeVisible();

  await page.getByLabel('Speed').selectOption('0.5');
  await button(page, 'Play').click();
  await timeline(page).getByText('Turn 1.').click();
  await page.clock.runFor(5000);
  await expect(page.getByText('Step 2 of 5')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a library trace keeps its place across tabs and a reload, and its address can be shared', async ({
  page,
  context,
}) => {
  await page.goto('/traces/');
  await page.getByRole('link', { name: 'Rename the project, then tidy up' }).click();
  await page.getByLabel('Errors only').check();
  await button(page, 'Step').click();
  await tab(page, 'Census').click();
  await page.reload();
  await expect(tab(page, 'Census')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Replay').click();
  await expect(page.getByText('Step 2 of 3')).toBeVisible();
  await expect(cursor(page)).toContainText('touch a');
  await expect(timeline(page).locator('.pill').last()).toHaveText('approved, but failed');

  await expect(page).toHaveURL('/traces/?trace=v2.1.358&step=10');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(cursor(other)).toContainText('touch a');
  await page.goto('/traces/?trace=v2.1.358&step=6');
  await expect(cursor(page)).toContainText('Edit');

  await button(page, 'Close').click();
  await expect(page).toHaveURL('/traces/');
});

test('your own files return to their place when chosen again, or by themselves once kept', async ({
  page,
}) => {
  const files = [file('a.jsonl', session(3, 'First.')), file('b.jsonl', session(60, 'Second.'))];
  await open(page, files);
  await button(page, 'Second.').click();
  await page.getByRole('searchbox').fill('AssertionError');
  await expect(page.getByText('Found in 6 steps.')).toBeVisible();
  await page.getByLabel('Position').fill('4');

  await page.reload();
  await expect(page.getByText('You were replaying b.jsonl')).toBeVisible();
  await choose(page, files);
  await expect(page.getByText('Step 4 of 6')).toBeVisible();

  await button(page, 'Keep in this browser').click();
  await expect(page).toHaveURL(/\?saved=[\w-]+&session=2&step=81$/);
  await page.reload();
  await expect(page.getByText('Step 4 of 6')).toBeVisible();
  await expect(cursor(page)).toContainText('run_40.py');

  await button(page, 'Close').click();
  await button(page, 'First.').click();
  await expect(page.getByText('Step 1 of 7')).toBeVisible();
});
