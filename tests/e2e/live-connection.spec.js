import { expect } from '@playwright/test';
import { KEY, say, use } from '../support/mock-api.js';
import { startMockLocalServer } from '../support/mock-local-server.js';
import { expectAccessible } from './support/accessibility.js';
import { connect, FAILED_REQUEST, openLive, test } from './support/live.js';
import { downloaded, Sandbox } from './support/sandbox.js';

test.use({ expectedErrors: FAILED_REQUEST });

async function openForm(page, path = '/first-run/') {
  const sandbox = await Sandbox.open(page, path);
  await sandbox.choose('Live');
  return sandbox;
}

const panelOf = (sandbox) => sandbox.root.getByRole('region', { name: 'Live mode' });

test('a Connect that hangs can be cancelled, and tried again', async ({ page, api }) => {
  const sandbox = await openForm(page);
  api.ignoresLookups = true;
  await connect(sandbox.root, api);
  await expect.poll(() => api.lookups).toBe(1);
  await sandbox.press('Cancel');
  await expect(panelOf(sandbox).getByRole('alert')).toHaveCount(0);
  await expect(sandbox.root.getByLabel('Anthropic API key')).toHaveValue(KEY);

  api.ignoresLookups = false;
  await sandbox.press('Connect');
  await expect(sandbox.button('Forget key')).toBeVisible();
});

test('the address outlasts the key and a reload, and the form names it', async ({ page, api }) => {
  const sandbox = await openLive(page, api);
  await sandbox.press('Forget key');
  await expect(sandbox.root.getByLabel('Base URL')).toHaveValue(api.url);
  await page.reload();
  await expect(sandbox.root.getByLabel('Base URL')).toBeVisible();
  await expect(panelOf(sandbox)).toContainText(`The key goes only to ${new URL(api.url).host}.`);
  await expect(sandbox.root.getByLabel('Anthropic API key')).toHaveValue('');
});

test('a key that an earlier release kept for the tab still works', async ({ page, api }) => {
  const model = { id: 'claude-haiku-5-5', name: 'Haiku 5.5', thinks: true };
  const stored = {
    account: { key: KEY, baseUrl: api.url },
    models: [model],
    model,
    caps: { requests: 9, dollars: 0.5, tokens: 200_000 },
    spent: { requests: 3, dollars: 0.12, tokens: 0 },
    kept: true,
  };
  await page.addInitScript(
    (text) => sessionStorage.setItem('dispatch-lab:live', text),
    JSON.stringify(stored),
  );
  const sandbox = await openForm(page);
  api.replies.push([say('Hello.')]);
  await sandbox.play();
  await expect(panelOf(sandbox)).toContainText('4 of 9 requests, $0.12 of $0.50');
  await sandbox.press('Forget key');
  await expect(sandbox.root.getByLabel('Base URL')).toHaveValue(api.url);
});

test('a key that needs a workspace is asked for one', async ({ page, api }) => {
  api.workspaceId = 'wrkspc_01';
  const sandbox = await openForm(page);
  await connect(sandbox.root, api);
  await expect(panelOf(sandbox).getByRole('alert')).toContainText('needs the ID of a workspace');
  expect(api.objections.splice(0)).toHaveLength(1);

  await sandbox.root.getByLabel('Workspace ID').fill(' wrkspc_01 ');
  await sandbox.press('Connect');
  await expect(sandbox.button('Forget key')).toBeVisible();
  api.replies.push([say('Hello.')]);
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('Hello.');
});

test('a silent server is named, with how long it has been silent', async ({ page, api }) => {
  const sandbox = await openLive(page, api);
  api.replies.push({ silent: true });
  await sandbox.button('Step').click();
  await expect(sandbox.timeline).toContainText(
    /Waiting for 127\.0\.0\.1:\d+ to answer… Nothing has come for \d+ s\. The page gives up at 90 s/,
  );
  await expect(sandbox.timeline).not.toContainText('Press Step');
  await sandbox.press('Stop');
  await expect(sandbox.timeline).not.toContainText('Waiting for 127');
});

test('the panel, the footer and the export count a stopped reply alike', async ({ page, api }) => {
  const sandbox = await openLive(page, api);
  const footer = sandbox.root.locator('.sandbox-footer');
  await sandbox.root.getByLabel('Model', { exact: true }).selectOption('claude-sonnet-5-6');
  api.replies.push([use('Glob', { pattern: '*.md' })], {
    blocks: [say('many'.repeat(500))],
    hang: true,
  });
  await sandbox.press('Step');
  await expect(panelOf(sandbox)).toContainText(/at most \$0\.0025 of \$0\.25.*lacks a cache rate/);
  await expect(footer).toContainText('1 request · at most $0.0025');

  await sandbox.press('Step');
  await sandbox.button('Step').click();
  await expect(sandbox.timeline).toContainText('manymany');
  await sandbox.press('Stop');
  await expect(panelOf(sandbox)).toContainText('2 of 25 requests, ≈ $0.0095');
  await page.reload();
  await expect(footer).toContainText('2 requests · ≈ $0.0095');
  const lines = `${await downloaded(page, () => sandbox.press('Export'))}`.trim().split('\n');
  expect(JSON.parse(lines.at(-2))).toMatchObject({
    type: 'discarded',
    usage: { output_tokens: 500, estimated: true },
  });
});

test('a count that hangs can be cancelled', async ({ page, api }) => {
  await page.goto('/lessons/cost/what-tools-cost/');
  const lab = page.getByRole('region', { name: 'Tool overhead' });
  await lab.getByText('Get an exact count').click();
  await connect(lab, api);
  const count = lab.getByRole('button', { name: 'Count with Haiku 5.5' });
  await expect(count).toBeVisible();
  api.ignoresLookups = true;
  await count.click();
  await expect.poll(() => api.lookups).toBe(2);
  await lab.getByRole('button', { name: 'Cancel' }).click();
  api.ignoresLookups = false;
  await count.click();
  await expect(lab).toContainText('1,332 tokens (counted by the API');
});

test.describe('a model on this computer', () => {
  let server;
  test.beforeEach(async () => void (server = await startMockLocalServer()));
  test.afterEach(() => {
    server.close();
    expect(server.objections).toEqual([]);
  });

  async function connectLocally(root) {
    await root.getByRole('radio', { name: 'A model on this computer' }).check();
    await root.getByLabel('The server’s address').fill(server.url);
    await root.getByRole('button', { name: 'Connect', exact: true }).click();
    await expect(root.getByLabel('Model', { exact: true })).toHaveText('tiny-chat');
  }

  test('drives a sandbox with no key, and shows no dollars', async ({ page }) => {
    const sandbox = await openForm(page);
    await connectLocally(sandbox.root);
    server.replies.push([use('Glob', { pattern: '*.md' })], [say('There is a README.')]);
    await sandbox.play();
    await expect(sandbox.root).toContainText('of 16,384 tokens 2 requests · on this computer');
    await expect(panelOf(sandbox)).not.toContainText(/\$|dollars|cannot call tools/);
    await expect(sandbox.root.locator('.sandbox-footer')).not.toContainText('$');

    await page.reload();
    await sandbox.press('Disconnect');
    await expect(sandbox.root.getByLabel('The server’s address')).toHaveValue(server.url);
    await expectAccessible(page);
    await sandbox.root.getByRole('radio', { name: 'Anthropic’s API' }).check();
    await expect(panelOf(sandbox)).toContainText('The key goes only to api.anthropic.com.');
  });

  test('warns if it cannot call tools, and is not used for Claude’s count', async ({ page }) => {
    server.dropsTools = true;
    const sandbox = await openForm(page);
    await connectLocally(sandbox.root);
    await expect(panelOf(sandbox)).toContainText('it cannot call tools');

    await page.goto('/lessons/cost/what-tools-cost/');
    const lab = page.getByRole('region', { name: 'Tool overhead' });
    await lab.getByText('Get an exact count').click();
    await lab.getByRole('button', { name: 'Disconnect it, and use a key' }).click();
    await expect(lab.getByLabel('Anthropic API key')).toBeVisible();
  });
});
