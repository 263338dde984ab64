// A short pass in Firefox over each part of the course that leans on the browser in its own way.
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'vitest';
import { test } from './browser.js';

const [SESSION] = globSync('content/traces/v2.1.358/*.jsonl');

async function runInTerminal(tab, line) {
  await tab.press('Terminal');
  await tab.page.locator('[role="tabpanel"] input').click();
  await tab.page.keyboard.type(`${line}\n`);
}

test('an exercise is completed, stored, and still there after a reload', async ({ tab }) => {
  const exercise = '[data-exercise="loop/the-loop-at-work/fix"]';
  const waiting = () => tab.page.$eval(exercise, ({ dataset }) => dataset.waiting);
  await tab.open('/lessons/loop/the-loop-at-work/');
  await tab.press('Run the tests');
  while ((await waiting()) !== 'prompt')
    await tab.press((await waiting()) === 'step' ? 'Step' : 'Yes');
  await tab.shows('Exercise complete.', exercise);
  await tab.shows('Saved in this browser.', exercise);

  await tab.open('/storage/');
  await tab.shows('1.2', '.stored-rows');
  await tab.open('/lessons/loop/the-loop-at-work/');
  await tab.shows('Exercise complete.', exercise);
});

test('a figure moves to its next state', async ({ tab }) => {
  const sentence = '[data-figure] .figure-says [data-current]';
  await tab.open('/lessons/loop/a-model-can-only-ask/');
  const before = await tab.textOf(sentence);
  await tab.press('Next');
  await expect.poll(() => tab.textOf(sentence)).not.toBe(before);
});

test('Python runs pytest, on a first visit and from its saved bytecode', async ({ tab }) => {
  for (const [line, output] of [
    ['pytest -q', '1 passed'],
    ['pytest -v', 'PASSED'],
  ]) {
    await tab.open('/playground/');
    await runInTerminal(tab, line);
    await tab.shows(output, '[role="log"]');
    await tab.idle();
    expect(await tab.page.evaluate(async () => (await caches.match('/python/bytecode'))?.ok)).toBe(
      true,
    );
  }
});

test('the finished harness passes every check of module 6', async ({ tab }) => {
  await tab.open('/lessons/harness/take-it-home/');
  await tab.page.locator('.workbench-source').hover();
  await tab.page.locator('.editor .monaco-editor').click();
  await tab.page.keyboard.down('Control');
  await tab.page.keyboard.press('a');
  await tab.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    readFileSync('content/harness/7-finished.ts', 'utf8'),
  );
  await tab.page.keyboard.press('v');
  await tab.page.keyboard.up('Control');
  await tab.press('Run the checks');
  await tab.shows('Every check passes.');
});

test('a transcript from a file is replayed and counted', async ({ tab }) => {
  await tab.open('/traces/');
  await (await tab.page.$('input[type="file"]')).uploadFile(resolve(SESSION));
  await tab.shows('Step 1 of');
  await tab.press('Census');
  await tab.shows('Bash', 'table');
});

test('the saved course works without its server', async ({ tab, server }) => {
  await tab.open('/storage/');
  await tab.press('Save the whole course');
  await tab.shows('The whole course is saved');
  server.stop();
  await tab.open('/playground/');
  await runInTerminal(tab, 'expr 6 \\* 7');
  await tab.shows('42', '[role="log"]');
});
