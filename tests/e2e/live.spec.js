import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { KEY, say, think, use } from '../support/mock-api.js';
import { expectAccessible } from './support/accessibility.js';
import { connect, FAILED_REQUEST, openLive, test } from './support/live.js';
import { downloaded } from './support/sandbox.js';

const MAIN = 'src/learnpath/main.py';

test.use({ expectedErrors: FAILED_REQUEST });

test('a live model summarises a full window, which Back and a reload both keep', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api, '/lessons/cost/when-the-window-fills/');
  const files = ['baskets', 'coupons', 'invoices', 'orders', 'payments', 'refunds'];
  api.replies.push(
    [think('Read them all.'), ...files.map((name) => use('Read', { file_path: `app/${name}.py` }))],
    [say('I read <b>six</b> files.')],
  );
  await sandbox.press('Step');
  await sandbox.press('Step');
  await expect(sandbox.timeline).toContainText('The window is nearly full.');
  await sandbox.press('Step');

  const summary = sandbox.root.getByRole('group', { name: 'The summary' });
  await expect(summary).toHaveText('I read <b>six</b> files.');
  await expect(sandbox.root).toContainText(/≈ \d{3} of 6,000 tokens 2 requests/);
  await page.reload();
  await expect(summary).toHaveText('I read <b>six</b> files.');
  await sandbox.press('Back');
  await expect(summary).toHaveCount(0);
  await expect(sandbox.root).toContainText(/≈ 5,\d{3} of 6,000 tokens 1 request/);
});

test('a whole run is streamed, steered, graded and metered', async ({ page, api }) => {
  const sandbox = await openLive(page, api);
  api.replies.push(
    [
      think('I should look first.'),
      say('Looking.'),
      use('Read', { file_path: MAIN }),
      use('Glob', { pattern: '*.md' }),
    ],
    [
      think(''),
      use('Edit', {
        file_path: MAIN,
        old_string: 'FastAPI()',
        new_string: 'FastAPI(title="Learnpath")',
      }),
    ],
    [say('**Done.** <img src=x onerror=alert(1)> ![pixel](https://example.com/p.png)')],
    [say('You are welcome.')],
  );
  await sandbox.press('Step');
  await sandbox.say('Be brief.');
  await sandbox.play();

  await expect(sandbox.root).toContainText('Exercise complete.');
  await expect(sandbox.root).toContainText("The model's route was Read › Glob › Edit");
  await expect(sandbox.root).toContainText('1,050 of 500,000 tokens 3 requests · $0.00013');
  await expect(sandbox.timeline).toContainText('Done. <img src=x onerror=alert(1)> [image: pixel]');
  await expect(sandbox.timeline.locator('img')).toHaveCount(0);
  expect(api.preflights).toBeGreaterThan(0);
  expect(api.requests[0]).toMatchObject({
    system: expect.stringContaining('SQL keywords in lower case'),
    cache_control: { type: 'ephemeral' },
    thinking: { type: 'adaptive' },
  });
  expect(api.requests[1].messages.at(-1).content.map(({ type }) => type)).toEqual([
    'tool_result',
    'tool_result',
    'text',
  ]);

  await sandbox.say('Thanks.');
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('You are welcome.');
  await expectAccessible(page);
});

test('each failure has its own message, keeps the run, and repeats no tool', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api);
  const failures = [
    [{ status: 401 }, 'did not accept this key'],
    [{ status: 402 }, 'no credit left'],
    [{ status: 429, headers: { 'retry-after': '7' } }, 'Wait 7 s'],
    [
      { status: 400, message: 'You have reached your specified API usage limits.' },
      'spending limit',
    ],
    [{ blocks: [say('Half')], reset: true }, 'connection dropped'],
    [{ status: 529 }, 'overloaded'],
    [{ refuse: true }, 'got no answer'],
    [
      { blocks: [use('Bash', { command: 'echo dropped >> log.txt' })], drop: true },
      'connection dropped',
    ],
    [
      { blocks: [use('Bash', { command: 'echo cut >> log.txt' })], cut: true, stop: 'max_tokens' },
      'in the middle of a tool call',
    ],
  ];
  api.replies.push(
    [use('Bash', { command: 'echo once >> log.txt' })],
    ...failures.map(([reply]) => reply),
  );
  api.replies.push([use('Bash', { command: 'cat log.txt' })], {
    status: 400,
    message: 'prompt is too long: 1000001 tokens',
  });

  for (const [, message] of failures) {
    await sandbox.play();
    await expect(sandbox.timeline.locator('[data-kind="stop"]').last()).toContainText(message);
    await sandbox.press('Retry');
  }
  await sandbox.play();
  await expect(sandbox.timeline.locator('[data-kind="stop"]').last()).toContainText(
    'context window',
  );
  await expect(sandbox.button('Retry')).toHaveCount(0);
  expect(api.requests.at(-1).messages.at(-1).content[0].content).toBe('once');
});

test('a reply that reaches the output limit says so, to the learner and to a parent agent', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api, '/playground/');
  api.replies.push(
    [use('Agent', { description: 'Explain', prompt: 'Explain the project.' })],
    { blocks: [say('It is an API that')], stop: 'max_tokens' },
    { blocks: [say('The helper got as far as')], stop: 'max_tokens' },
  );
  await sandbox.say('Explain the project.');
  await sandbox.play();
  await expect(sandbox.timeline.locator('[data-kind="stop"]').last()).toContainText('cut short');
  expect(api.requests.at(-1).messages.at(-1).content[0].content).toMatch(
    /^It is an API that\n.*cut short/,
  );
});

test('Stop ends a reply in mid-stream, and a new system prompt starts a new conversation', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api);
  api.replies.push({ blocks: [think('Let me see.'), say('Half a thou')], hang: true }, [
    say('Ahoy.'),
  ]);
  await sandbox.button('Step').click();
  await expect(sandbox.timeline.locator('[data-kind="draft"]')).toHaveText(
    'Let me see.Half a thou',
  );
  await sandbox.press('Stop');
  await expect(sandbox.timeline).toContainText('The turn was interrupted.');

  await sandbox.root.getByText('System prompt', { exact: true }).first().click();
  await sandbox.root.getByRole('textbox', { name: 'System prompt' }).fill('You are a pirate.');
  await sandbox.press('Start a new conversation with it');
  await sandbox.play();
  expect(api.requests[1]).toMatchObject({
    system: 'You are a pirate.',
    messages: [{ role: 'user' }],
  });
});

test('the caps are checked before each request, a subagent’s and WebFetch’s too', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api, '/playground/');
  const cap = (name, value) => sandbox.root.getByLabel(name).fill(value);
  const stop = sandbox.timeline.locator('[data-kind="stop"]').last();
  api.replies.push(
    [use('Agent', { description: 'Look', prompt: 'Look.' })],
    [use('WebFetch', { url: 'https://docs.example.com/routers', prompt: 'How?' })],
    [say('By include_router.')],
  );
  await sandbox.root.getByText('Caps', { exact: true }).click();
  await cap('Turn cap', '3');
  await sandbox.say('Go.');
  await sandbox.play();
  await expect(stop).toContainText('turn cap of 3 requests');
  expect(api.requests[2].messages[0].content[0].text).toContain('<page>');

  await cap('Turn cap', '20');
  await cap('Spending cap', '0');
  await sandbox.press('Retry');
  await sandbox.play();
  await expect(stop).toContainText('spending cap of $0,');

  await cap('Spending cap', '1');
  await cap('Token cap', '100');
  await sandbox.root.getByLabel('Model', { exact: true }).selectOption('claude-unpriced');
  await sandbox.press('Retry');
  await sandbox.play();
  await expect(stop).toContainText('cap of 100 tokens');
  expect(api.requests).toHaveLength(3);
});

/** Everything that the page has stored, with files' bytes as text. */
const everythingStored = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('keyval-store'));
    const values = await settled(database.transaction('keyval').objectStore('keyval').getAll());
    const plain = (_, value) =>
      value instanceof Map
        ? [...value]
        : value instanceof Uint8Array
          ? new TextDecoder().decode(value)
          : value;
    return JSON.stringify(
      [{ ...localStorage }, { ...sessionStorage }, document.cookie, values],
      plain,
    );
  });

test('the key is in no export, page or storage, and goes to no other address', async ({
  page,
  api,
}) => {
  const elsewhere = [];
  page
    .context()
    .on(
      'request',
      (request) =>
        request.url().startsWith(api.url) ||
        elsewhere.push(JSON.stringify([request.url(), request.headers(), request.postData()])),
    );
  const sandbox = await openLive(page, api, '/playground/');
  api.replies.push([use('Bash', { command: 'env; grep -r sk-ant /home /tmp' })], {
    status: 400,
    message: `Something about ${KEY}.`,
  });
  await sandbox.say('Go.');
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('Something about [your key].');
  await sandbox.tab('Request');
  await sandbox.press('Save run');
  await expect(sandbox.root.getByRole('link', { name: 'Open in Traces' })).toBeVisible();

  const trace = await downloaded(page, () => sandbox.press('Export'));
  const zip = Object.values(
    unzipSync(await downloaded(page, () => sandbox.press('Download as a zip'))),
  );
  const places = [
    trace,
    ...zip.map(Buffer.from),
    await page.content(),
    await everythingStored(page),
    ...elsewhere,
    JSON.stringify(api.requests),
  ];
  expect(`${trace}`).toContain('[your key]');
  expect(places.filter((place) => place.includes(KEY))).toEqual([]);

  await page.reload();
  await expect(sandbox.root.getByLabel('Anthropic API key')).toBeVisible();
  await connect(sandbox.root, api, 'sk-ant-wrong');
  await expect(sandbox.root.getByRole('alert')).toContainText('did not accept this key');
  await sandbox.root.getByLabel('Keep for this tab').check();
  await connect(sandbox.root, api);
  await expect(sandbox.button('Forget key')).toBeVisible();
  await page.reload();
  await sandbox.press('Forget key');
  expect(await everythingStored(page)).not.toContain(KEY);
});

test('the overhead lab gets an exact count', async ({ page, api }) => {
  await page.goto('/lessons/cost/what-tools-cost/');
  const lab = page.getByRole('region', { name: 'Tool overhead' });
  await lab.getByText('Get an exact count').click();
  await connect(lab, api);
  await lab.getByRole('button', { name: 'Count with Haiku 5.5' }).click();
  await expect(lab).toContainText('4 definitions, 1,332 tokens (counted by the API');
  await lab.getByRole('checkbox', { name: 'forge' }).check();
  await expect(lab).toContainText('24 definitions, ≈');
});

test('a live conversation is still there after Scripted, and Reset restores the sample', async ({
  page,
  api,
}) => {
  const sandbox = await openLive(page, api, '/playground/');
  api.replies.push([use('Bash', { command: 'rm README.md' })], [say('It is gone.')]);
  await sandbox.say('Remove the README.');
  await sandbox.play();
  await sandbox.choose('Scripted');
  await expect(sandbox.root.locator('[data-path="README.md"]')).toBeHidden();
  await sandbox.choose('Live');
  await expect(sandbox.timeline).toContainText('It is gone.');
  await sandbox.press('Reset');
  await expect(await sandbox.file('README.md')).toContainText('Learnpath');
});
