import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { MODELS, SCHEMAS } from '../../content/lessons/build/schema-and-models/sources.ts';
import { MISSING_WHEELS } from '../../src/workspace/python/missing.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { downloaded, Sandbox, test } from './support/sandbox.js';

test.skip(!hasWheels(), MISSING_WHEELS);
test.describe.configure({ timeout: 300_000 });

test('the whole build: it fails, is mended, serves, survives a reload and is counted', async ({
  page,
}) => {
  const first = await Sandbox.open(page, '/lessons/build/schema-and-models/');
  await first.edit('CLAUDE.md', 'Write SQL keywords in upper case.\n');
  await first.play({ guesses: { edits: 'None' } });
  await expect(first.root).toContainText('Saved in this browser.');

  const sandbox = await Sandbox.open(page, '/lessons/build/endpoints-and-tests/');
  const lastCard = sandbox.timeline.locator('.card').last();
  await expect(sandbox.root).toContainText('Your build from the last lesson was carried over.');
  const nextCommand = async () => {
    await sandbox.play({ approve: false });
    await sandbox.press('Yes');
  };
  await nextCommand();
  await expect(lastCard).toContainText('assert 200 == 201');
  await nextCommand();
  await expect(lastCard).toContainText('8 passed');
  await nextCommand();
  await nextCommand();
  await expect(lastCard.getByRole('group', { name: 'The result' })).toHaveText('[]');
  await sandbox.play();
  await expect(sandbox.root).toContainText('Exercise complete.');

  const files = unzipSync(await downloaded(page, () => sandbox.press('Download as a zip')));
  expect(strFromU8(files['learnpath/migrations/001_initial_schema.sql'])).toContain('CREATE TABLE');

  await expect(sandbox.root).toContainText('Saved in this browser.');
  await page.reload();
  await expect(sandbox.timeline).toContainText('the work is committed');
  await sandbox.edit(SCHEMAS, MODELS.replace('<= 5', '<= 10'));
  await sandbox.press('Say: “Run the tests again.”');
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('These tests fail: test_bad_rating.');
  await sandbox.edit(SCHEMAS, MODELS);
  await sandbox.press('Say: “Run the tests again.”');
  await sandbox.play();
  await expect(sandbox.timeline).toContainText('Every test passes.');

  await sandbox.press('Start from my build');
  await expect(sandbox.timeline).not.toContainText('the work is committed');
  await sandbox.press('Undo');
  await expect(sandbox.timeline).toContainText('the work is committed');

  await sandbox.choose('Mend it yourself');
  await sandbox.press('Start from my build');
  await expect(lastCard).toContainText('assert 200 == 201');
  await sandbox.choose('Watch the agent');

  await expect(sandbox.root).toContainText('Saved in this browser.');
  await page.goto('/lessons/build/the-tool-census/');
  await page.getByRole('button', { name: 'Count my build' }).click();
  await expect(
    page.getByRole('table', { name: 'Calls by tool' }).getByRole('row', { name: 'Write' }),
  ).toContainText('9');
});

test('the library’s copy of the build ran real Python when the site was built', async ({
  request,
}) => {
  const trace = await request.get('/library/build.endpoints-and-tests.endpoints.agent.json');
  expect(await trace.text()).toMatch(/1 failed.*=+ \d+ passed/);
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy|Failed to load resource|Refused to/ });

  async function terminal(page) {
    const sandbox = await Sandbox.open(page, '/playground/');
    await sandbox.tab('Terminal');
    const type = async (line) => {
      await sandbox.root.getByLabel('Command', { exact: true }).fill(line);
      await page.keyboard.press('Enter');
    };
    return { sandbox, type, log: sandbox.root.getByRole('log') };
  }

  test('code in Python reaches neither the network, nor the page, nor its storage', async ({
    page,
  }) => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).on(
      'upgrade',
      () => requests++,
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const target = `127.0.0.1:${server.address().port}`;
    const { sandbox, type, log } = await terminal(page);
    await type(
      `python -c "import pyodide_js as p; p.runPython.constructor('return 1')(); print('escaped')"`,
    );
    await sandbox.idle();
    await expect(log).toContainText('EvalError');

    // Even code that did get hold of the worker's globals would find nothing to use.
    const worker = page.workers().find((worker) => worker.url().startsWith('data:'));
    const attempts = await worker.evaluate(async (target) => {
      const fate = (work) =>
        Promise.resolve()
          .then(work)
          .then(
            () => 'worked',
            () => 'blocked',
          );
      const request = () => {
        const xhr = new XMLHttpRequest();
        xhr.open('GET', `http://${target}/`, false);
        xhr.send();
      };
      const socket = () =>
        new Promise((resolve, reject) =>
          Object.assign(new WebSocket(`ws://${target}/`), { onopen: resolve, onerror: reject }),
        );
      const works = [
        request,
        socket,
        () => import(`http://${target}/x.js`),
        () =>
          Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, `http://${target}/`),
        () => indexedDB.open('keyval-store'),
        () => caches.keys(),
      ];
      return [self.origin, ...(await Promise.all(works.map(fate)))];
    }, target);
    server.close();
    expect([attempts, requests]).toEqual([['null', ...Array(6).fill('blocked')], 0]);
  });

  test('a failed download offers a retry, and Stop ends an endless loop', async ({ page }) => {
    await page.route('**/python/runtime.zip', (route) => route.abort(), { times: 1 });
    const { sandbox, type, log } = await terminal(page);
    await type('python -V');
    await sandbox.press('Retry');
    await type('python -V && ruff check .');
    await sandbox.idle();
    await expect(log).toContainText(/Python 3\.14.*All checks passed/s);

    await type('python -c "while True: pass"');
    await sandbox.press('Stop');
    await type('python -c "print(6 * 7)"');
    await sandbox.idle();
    await expect(log).toContainText('42');
  });
});
