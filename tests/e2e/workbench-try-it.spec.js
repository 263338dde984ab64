import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { HARNESS_KEY, serialiseHarnessFile } from '../../src/storage/harness-file.ts';
import { KEY, say, startMockApi, use } from '../support/mock-api.js';
import { startMockLocalServer } from '../support/mock-local-server.js';
import { expectAccessible } from './support/accessibility.js';
import { releaseEditor } from './support/editor-gate.js';
import { test } from './support/sandbox.js';

const FINISHED = readFileSync('content/harness/7-finished.ts', 'utf8');

/** Opens Try it, for a learner whose file has this text. */
async function openWith(page, source) {
  const stored = [HARNESS_KEY, serialiseHarnessFile({ source })];
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), stored);
  await page.goto('/lessons/harness/the-loop/');
  const root = page.locator('[data-workbench="harness/the-loop/loop"]');
  const button = (name) => root.getByRole('button', { name, exact: true });
  const open = (name) => root.getByRole('tab', { name }).click();
  await expect(button('Run the checks')).toBeEnabled();
  await open('Try it');
  return {
    root,
    button,
    open,
    panel: root.getByRole('tabpanel'),
    question: root.getByRole('form', { name: 'Your harness asks' }),
    async connect(api) {
      await root.getByRole('radio', { name: 'Live' }).check();
      await expect(button('Run')).toBeDisabled();
      await root.getByLabel('Anthropic API key').fill(KEY);
      await root.getByText('Use another address').click();
      await root.getByLabel('Base URL').fill(api.url);
      await button('Connect').click();
      await expect(button('Forget key')).toBeVisible();
    },
    async run(task) {
      await root.getByLabel('Task', { exact: true }).fill(task);
      await page.keyboard.press('Enter');
    },
  };
}

test('a harness fixes the project, with its questions answered by keyboard', async ({ page }) => {
  const { panel, question, open, run } = await openWith(page, FINISHED);
  await run('Make the tests pass');
  for (const call of ['bash test.sh', 'edit_file', 'bash test.sh']) {
    await expect(question).toContainText(call);
    await expect(question).toBeFocused();
    if (call === 'edit_file') await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await expect(panel.getByRole('log')).toContainText('The tests pass.');
  await expect(panel.getByRole('status')).toHaveText('Your program ended with exit status 0.');

  await open('Files');
  await expect(panel.locator('[data-change="added"]')).toContainText(`tr 'A-Z' 'a-z'`);
  await open('Console');
  await expect(panel.locator('[data-stream="stdin"]')).toHaveCount(3);
  await open('Requests');
  await expect(panel.getByRole('listitem').last()).toContainText(/[1-9][\d,]* read from cache/);
  await panel.locator('summary').first().click();
  await expect(panel.getByLabel('Request body')).toContainText('"content": "Make the tests pass"');
});

test('a question outlasts a change of tab, and Stop ends the run', async ({ page }) => {
  const { root, panel, question, open, run } = await openWith(page, FINISHED);
  await run('Make the tests pass');
  await expect(question).toBeVisible();
  await open('Console');
  await expect(panel).toContainText('It is still running.');
  await open('Try it');
  await expect(question).toBeVisible();
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect(panel.getByRole('status')).toHaveText('The program was stopped.');
  await expect(question).toHaveCount(0);
  await expect(root.getByRole('alert').filter({ hasText: 'Stopped' })).toHaveCount(0);
});

test('a huge, malformed request is explained, and the error leads to its line', async ({
  page,
}) => {
  releaseEditor(page);
  const source = [
    `const body = '<b>'.repeat(1_000_000) + 'The end';`,
    `const http = await fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', body });`,
    `throw new Error('It answered ' + http.status);`,
  ].join('\n');
  const { root, panel, button, open } = await openWith(page, source);
  await button('What is a slug?').click();
  await expect(panel.getByRole('log')).toContainText('Your request has no x-api-key header.');
  await expect(panel.getByRole('status')).toContainText(/at line 3.*It answered 401/);
  await button('Go to line 3').click();
  await expect(root.locator('.faulty-line')).toBeVisible();

  await open('Requests');
  await button('Last').click();
  await expect(panel.getByLabel('Request body', { exact: true })).toHaveText('The end');
});

test('a task that has no script brings back those that have one', async ({ page }) => {
  const { panel, button, run } = await openWith(page, FINISHED);
  await button('What is a slug?').click();
  await expect(panel.getByRole('status')).toContainText('exit status 0');
  await expect(button('What is a slug?')).toBeHidden();
  await run('Write a poem');
  await expect(panel.getByRole('log')).toContainText('I cannot follow it');
  await expect(button('What is a slug?')).toBeVisible();
});

test.describe('with a live model', () => {
  test.use({ expectedErrors: /status of 403/ });
  let api;
  test.beforeEach(async () => void (api = await startMockApi()));
  test.afterEach(() => api.close());

  test('the harness runs until it reaches a cap', async ({ page }) => {
    const { panel, connect, run } = await openWith(page, FINISHED);
    await connect(api);
    await panel.getByText('Caps', { exact: true }).click();
    await panel.getByLabel('Turn cap').fill('2');

    api.replies.push(
      [say('I will look.'), use('read_file', { path: 'README.md' })],
      [use('read_file', { path: 'slug.sh' })],
    );
    await run('Look around');
    await expect(panel.getByRole('status')).toContainText('your turn cap of 2 requests');
    await expect(panel.getByRole('log')).toContainText('I will look.');
    await expect(panel).toContainText('2 of 2 requests');
    expect([api.requests.length, api.objections]).toEqual([2, []]);
  });

  test('the program never sees the key, even if the API quotes it', async ({ page }) => {
    const source = `
      const { ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY } = process.env;
      const http = await fetch(ANTHROPIC_BASE_URL + '/v1/messages', {
        method: 'POST',
        headers: { 'x-api-key': ANTHROPIC_API_KEY, 'anthropic-version': '2023-06-01', 'content-type': 'application/json' },
        body: JSON.stringify({ model: 'any', max_tokens: 100, messages: [{ role: 'user', content: 'Hello' }] }),
      });
      console.log(JSON.stringify(process.env), await http.text());`;
    const { panel, connect, open, run } = await openWith(page, source);
    await connect(api);
    api.replies.push({ status: 403, message: `${KEY} is suspended` });
    await run('Hello');
    await expect(panel.getByRole('status')).toContainText('exit status 0');
    // The mock takes only the real key, so this shows that the page put it in.
    expect([api.requests.length, api.objections]).toEqual([1, []]);

    await open('Console');
    await expect(panel).toContainText(/"ANTHROPIC_API_KEY":"sk-ant-sandbox.* is suspended/);
    expect(await page.content()).not.toContain(KEY);
  });
});

test('a model on this computer drives the harness, and a wait for it is shown', async ({
  page,
}) => {
  const server = await startMockLocalServer();
  const { root, panel, button, run } = await openWith(page, FINISHED);
  await root.getByRole('radio', { name: 'Live' }).check();
  await root.getByRole('radio', { name: 'A model on this computer' }).check();
  await root.getByLabel('The server’s address').fill(server.url);
  await button('Connect').click();
  await expect(button('Disconnect')).toBeVisible();

  server.replies.push([use('read_file', { path: 'slug.sh' })], { silent: true }, [say('Hello.')]);
  await run('Look around');
  await expect(panel).toContainText(/Nothing has come for \d+ s\. The page gives up at 600 s/);
  await panel.getByRole('button', { name: 'Stop' }).click();
  await button('Run').click();
  await expect(panel.getByRole('log')).toContainText('Hello.');
  await expect(panel).toContainText('3 of 25 requests. They go to 127.0.0.1');
  server.close();
  expect(server.objections).toEqual([]);
});
