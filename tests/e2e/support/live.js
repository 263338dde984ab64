import { expect } from '@playwright/test';
import { KEY, startMockApi } from '../../support/mock-api.js';
import { Sandbox, test as base } from './sandbox.js';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  api: async ({}, run) => {
    const api = await startMockApi();
    await run(api);
    api.close();
    expect(api.objections).toEqual([]);
  },
});

/** What the browser logs when a test makes a request fail. */
export const FAILED_REQUEST = /Failed to load resource|CORS policy/;

export async function connect(root, api, key = KEY) {
  await root.getByLabel('Anthropic API key').fill(key);
  if (!(await root.getByLabel('Base URL').isVisible()))
    await root.getByText('Use another address').click();
  await root.getByLabel('Base URL').fill(api.url);
  await root.getByRole('button', { name: 'Connect', exact: true }).click();
}

export async function openLive(page, api, path = '/first-run/') {
  const sandbox = await Sandbox.open(page, path);
  await sandbox.choose('Live');
  await connect(sandbox.root, api);
  await expect(sandbox.root.getByLabel('Model', { exact: true })).toHaveValue('claude-haiku-5-5');
  return sandbox;
}
