import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { releaseEditor } from './support/editor-gate.js';
import { downloaded, Sandbox, test } from './support/sandbox.js';
import { Workbench } from './support/workbench.js';

const REQUEST = 'harness/the-loop/request';
const LOOP = 'harness/the-loop/loop';
const TYPESCRIPT_SERVICE = /ts\.worker|tsMode|typescript-service/;
/** The interpreter's limits apply between steps, so only killing the worker ends this. */
const ONE_ENDLESS_STEP = '"a".repeat(2e7).indexOf("a".repeat(1e7) + "b");';

const reference = (name) => readFileSync(`content/harness/${name}.ts`, 'utf8');

test.beforeEach(({ page }) => releaseEditor(page));

test('an error leads to its line, and passing both steps completes the lesson', async ({
  page,
}) => {
  const request = await Workbench.open(page, REQUEST);
  await request.press('Run the checks');
  await expect(request.failure).toContainText('Your program ended with an error');
  await expect(request.root.getByRole('status').last()).toContainText(/^0 of \d+ checks passed/);
  await request.root.getByRole('button', { name: /^Go to line/ }).click();
  await expect(request.editor.locator('.faulty-line').first()).toBeVisible();
  await expect(request.editor.getByRole('textbox')).toBeFocused();
  await expectAccessible(page);

  await request.write(reference('2-loop'));
  await expect(request.root).toContainText('You have changed the file since these ran.');
  await expect(request.editor.locator('.faulty-line')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(request.root).toContainText('Every check passes.');

  const lesson = page.locator(`[data-requires~="${LOOP}"]`).first();
  await expect(lesson).not.toHaveAttribute('data-done');
  await new Workbench(page, LOOP).press('Run the checks');
  await expect(lesson).toHaveAttribute('data-done');

  await request.press('Download agent.ts');
  await expect(request.root).toContainText('ANTHROPIC_API_KEY=... node agent.ts "task"');
  await expect(request.root).toContainText('runs real commands');
  expect(`${await downloaded(page, () => request.press('Save the file'))}`).toBe(
    reference('2-loop'),
  );
});

test('a failed check shows the exchange, and says why', async ({ page }) => {
  const loop = await Workbench.open(page, LOOP);
  await loop.write(`
    const { ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY } = process.env;
    const headers = { 'x-api-key': ANTHROPIC_API_KEY, 'anthropic-version': '2023-06-01', 'content-type': 'application/json' };
    const tools = [{ name: 'read_file', input_schema: { type: 'object' } }];
    const messages = [{ role: 'user', content: process.argv[2] }];
    for (const next of ['This is no result.', 'Nor is this.']) {
      const body = JSON.stringify({ model: 'any', max_tokens: 1000, tools, messages });
      const http = await fetch(ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', headers, body });
      const { content } = await http.json();
      messages.push({ role: 'assistant', content }, { role: 'user', content: next });
    }`);
  await loop.press('Run the checks');
  await expect(loop.failure).toContainText('your request has no result for it');
  const [id] = (await loop.failure.innerText()).match(/toolu_\w+/);
  await expect(loop.failure.getByRole('listitem')).toContainText([
    `tool_use ${id}`,
    `nothing for ${id}`,
    '400',
  ]);

  await loop.failure.getByRole('button', { name: /^See the run/ }).click();
  const requests = loop.root.getByRole('list', { name: 'Requests' }).getByRole('listitem');
  await expect(requests).toHaveText([/200 tool_use 1 message,/, /400 +3 messages,/]);
});

test('the file carries over to the next lesson', async ({ page }) => {
  const loop = await Workbench.open(page, LOOP);
  await loop.write(`// Mine alone\n${reference('2-loop')}`);
  await loop.press('Run the checks');
  await expect(loop.root).toContainText('Every check passes.');

  const tools = await Workbench.open(page, 'harness/tools-and-dispatch/tools');
  await tools.focus();
  await expect(tools.editor).toContainText('// Mine alone');
  await expect(tools.button('Go on with mine')).toHaveCount(0);
});

test('the file outlasts a reload, a second tab and the reference', async ({ page, context }) => {
  const request = await Workbench.open(page, REQUEST);
  await request.write('// Mine');
  await page.keyboard.type(' alone');
  await page.reload();
  await request.focus();
  await expect(request.editor).toContainText('// Mine alone');

  const other = await Workbench.open(await context.newPage(), LOOP);
  await expect(other.root).toContainText('which your file has not passed');
  await other.press('Start from the reference');
  await expect(request.editor).not.toContainText('// Mine alone');
  await other.press('Compare');
  await expect(other.root).toContainText('Yours is the same');
  await other.page.close();

  await request.press('Earlier work (1)');
  await request.press('Restore');
  await expect(request.editor).toContainText('// Mine alone');
  await request.press('Compare');
  await expect(request.root.locator('.line-delete').last()).toBeAttached();
  await request.press('Back to your file');
  await expect(request.editor).toContainText('// Mine alone');
});

test('the editor knows Node’s types and not the DOM’s, and lets the focus go', async ({ page }) => {
  const request = await Workbench.open(page, REQUEST);
  await request.write('await fetch(process.argv[2] ?? "");\ndocument;\n');
  await expect(request.editor.locator('.squiggly-error')).toHaveCount(1);
  await page.keyboard.press('F8');
  await expect(request.editor).toContainText("Cannot find name 'document'");
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+End');
  await request.root.evaluate((root) => root.scrollIntoView({ behavior: 'instant' }));
  await page.keyboard.type('process.');
  const completion = page.getByRole('option', { name: /^argv/ }).first();
  await expect(completion).toBeVisible();
  const cursor = await request.editor.locator('.cursor').boundingBox();
  expect((await completion.boundingBox()).y).toBeGreaterThan(cursor.y);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(request.root.getByRole('tab', { name: 'Checks' })).toBeFocused();
});

test('a limit or Stop ends a runaway program, and the next run works', async ({ page }) => {
  const request = await Workbench.open(page, REQUEST);
  await request.write('while (true);');
  await request.press('Run the checks');
  await expect(request.failure).toContainText('Is there a loop that never ends?');

  await request.write(ONE_ENDLESS_STEP);
  await request.press('Run the checks');
  await request.press('Stop');
  await expect(request.root.getByRole('alert').first()).toContainText('Stopped.');
  await expect(request.editor).toContainText('indexOf');

  await request.write('throw new Error("Running again");');
  await request.press('Run the checks');
  await expect(request.failure).toContainText('Running again');
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource|Failed to fetch dynamically/ });

  test('without its code, the file can still be edited, and a later run works', async ({
    page,
  }) => {
    const chunks = /\/_astro\/(worker|typescript-service)[.-][^/]*js$/;
    await page.context().route(chunks, (route) => route.abort());
    const request = await Workbench.open(page, REQUEST);
    await request.root.getByRole('textbox', { name: 'agent.ts' }).fill('throw new Error("Plain");');
    await request.press('Run the checks');
    await expect(request.root.getByRole('alert').first()).toContainText('could not be loaded');

    await page.context().unroute(chunks);
    await request.press('Run the checks');
    await expect(request.failure).toContainText('Plain');
  });
});

test('no other editor loads the TypeScript service, nor does the offline cache', async ({
  page,
}) => {
  const requested = [];
  page.context().on('request', (request) => requested.push(request.url()));
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.shell('echo "const a = 1;" > a.ts');
  await expect(await sandbox.file('a.ts')).toContainText('const a');
  const offline = JSON.parse(readFileSync('dist/offline.json', 'utf8'));
  expect([...requested, ...offline].filter((url) => TYPESCRIPT_SERVICE.test(url))).toEqual([]);

  await (await Workbench.open(page, REQUEST)).focus();
  await expect.poll(() => requested).toContainEqual(expect.stringMatching(/ts\.worker/));
});

test('the editor loads untouched if the page was scrolled to it before its code arrived', async ({
  page,
}) => {
  const scrolled = Promise.withResolvers();
  await page.route(/\/_astro\/Workbench\.[^/]*js$/, (route) =>
    scrolled.promise.then(() => route.continue()),
  );
  await page.goto('/lessons/harness/the-loop/', { waitUntil: 'domcontentloaded' });
  const request = new Workbench(page, REQUEST);
  await request.root.scrollIntoViewIfNeeded();
  await expect(request.button('Run the checks')).toBeDisabled();
  scrolled.resolve();
  await expect(request.editor).toBeVisible();
});

test('the finished harness is served as text', async ({ request }) => {
  const response = await request.get('/harness/agent.ts');
  expect(response.headers()['content-type']).toMatch(/^text\/plain/);
  expect(await response.text()).toBe(reference('7-finished'));
});
