// A sandbox is as tall as it needs to be, and after each action the learner can see what happened
// and what to do next without scrolling.
import { expect } from '@playwright/test';
import { lessonOf, loadOutline } from './support/exercises.js';
import { Sandbox, test } from './support/sandbox.js';

const SCREENS = { laptop: { width: 1440, height: 900 }, phone: { width: 390, height: 844 } };

const PROMPTS = { 'predictions and permission prompts': 'tools/edit-or-write/three-jobs' };
const EXERCISES = {
  laptop: { ...PROMPTS, 'an opening and variants': 'tools/edit/repair' },
  phone: {
    ...PROMPTS,
    'the learner as the model': 'loop/be-the-model/find-the-bug',
    'an edited message': 'loop/a-model-can-only-ask/calculator',
    'a rejected call': 'loop/the-loop-at-work/steer',
  },
};

/** Whether the middle of an element is on the screen, with nothing drawn over it. */
function isUncovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

const expectSeen = (locator) =>
  expect.poll(() => locator.evaluate(isUncovered), `${locator} is in view`).toBe(true);

/** Checks what is on the screen after every press of a button. */
class WatchedSandbox extends Sandbox {
  async press(name) {
    await super.press(name);
    if (name === 'Edit the message') return;
    if (name === 'No, and say why') return expectSeen(this.button('Reject'));
    await this.expectNextActionSeen();
    const latest = this.timeline.locator('.row:not([data-kind="edit"])').last();
    const result = latest.locator('.card-result');
    await expectSeen((await result.count()) > 0 ? result : latest);
    for (const feedback of await this.root.locator('.goals-feedback:not(:empty)').all())
      await expectSeen(feedback);
  }

  async expectNextActionSeen() {
    const next = { step: 'Step', approval: 'Yes', response: 'Send' }[await this.waiting()];
    if (next) await expectSeen(this.button(next));
    for (const option of await this.root.locator('[data-prediction] button').all())
      await expectSeen(option);
  }
}

async function open(page, id) {
  await Sandbox.open(page, lessonOf(id), id);
  const sandbox = new WatchedSandbox(page, id);
  await sandbox.root.evaluate((root) => root.scrollIntoView());
  return sandbox;
}

const heightOf = async (sandbox) => (await sandbox.root.locator('.sandbox').boundingBox()).height;

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    for (const [kind, id] of Object.entries(EXERCISES[screen])) {
      test(`the next action stays in view, with ${kind}`, async ({ page }) => {
        const { solution, variants } = await loadOutline(id);
        const sandbox = await open(page, id);
        await sandbox.expectNextActionSeen();
        for (const move of solution.moves) await sandbox.perform(move, variants);
        await expect(sandbox.root).toContainText('Exercise complete.');
      });
    }

    test('Step stays under the pointer as the timeline grows', async ({ page }) => {
      const sandbox = await Sandbox.open(page, '/playground/');
      await sandbox.say('ls\nRead(README.md)\npwd\nRead(pyproject.toml)');
      // Halfway down the screen, the sandbox has less room than it could use.
      const offset = screen === 'laptop' ? 380 : 780;
      await sandbox
        .button('Step')
        .evaluate((step, offset) => scrollBy(0, step.getBoundingClientRect().top - offset), offset);
      const { x, y, width, height } = await sandbox.button('Step').boundingBox();
      while ((await sandbox.waiting()) === 'step') {
        await page.mouse.click(x + width / 2, y + height / 2);
        await sandbox.idle();
        expect(Math.abs((await sandbox.button('Step').boundingBox()).y - y)).toBeLessThan(4);
        await expectSeen(sandbox.timeline.locator('.row').last());
      }
      await expect(sandbox.timeline).toContainText('I made 4 calls');
    });

    test('the comparison needs no sideways scroll', async ({ page }) => {
      const sandbox = await open(page, 'cost/one-bug-three-strategies/strategies');
      await sandbox.play();
      const cells = await sandbox.root.getByRole('table', { name: 'Totals' }).locator('td').all();
      expect(cells.length).toBeGreaterThan(1);
      for (const cell of cells) {
        const { x, width } = await cell.boundingBox();
        expect(x + width).toBeLessThanOrEqual(viewport.width);
        expect(await cell.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
      }
    });
  });
}

test('a sandbox starts short, grows as it runs, and does not shrink again', async ({ page }) => {
  const sandbox = await open(page, 'loop/the-loop-at-work/fix');
  const atStart = await heightOf(sandbox);
  expect(atStart).toBeLessThan(500);
  await sandbox.play();
  const atEnd = await heightOf(sandbox);
  expect(atEnd).toBeGreaterThan(atStart);
  expect(atEnd).toBeLessThan(SCREENS.laptop.height);
  await sandbox.press('Reset');
  expect(await heightOf(sandbox)).toBe(atEnd);
});

test('opening the hints does not hide a permission prompt', async ({ page }) => {
  const sandbox = await open(page, 'tools/edit-or-write/three-jobs');
  await sandbox.play({ approve: false });
  await sandbox.button('Hint').click();
  await sandbox.button('Another hint').click();
  await expectSeen(sandbox.button('Yes'));
});

test('a short sandbox makes room for the editor', async ({ page }) => {
  const sandbox = await open(page, 'loop/the-loop-at-work/fix');
  await sandbox.tab('Files');
  await expect.poll(async () => (await sandbox.editor.boundingBox()).height).toBeGreaterThan(200);
});

test('on a phone, nothing in the timeline scrolls by itself', async ({ page }) => {
  await page.setViewportSize(SCREENS.phone);
  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.say('seq 200');
  await sandbox.play();
  const scrollers = await sandbox.timeline.evaluate((timeline) =>
    [timeline, ...timeline.querySelectorAll('*')]
      .filter(
        (it) => getComputedStyle(it).overflowY === 'auto' && it.scrollHeight > it.clientHeight,
      )
      .map((it) => it.className),
  );
  expect(scrollers).toEqual([]);
});

test('a step does not restyle the lesson around its sandbox', async ({ browser, page }) => {
  const sandbox = await Sandbox.open(page, '/lessons/tools/edit-or-write/');
  await sandbox.press('Step');
  // The editor adds its stylesheets as it starts, which restyles the whole page once.
  await expect(sandbox.editor.locator('.view-line').first()).toBeVisible();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await sandbox.press('Step');
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const restyled = traceEvents
    .filter(({ name }) => name === 'UpdateLayoutTree')
    .map(({ args }) => args.elementCount ?? 0);
  const inSandbox = await sandbox.root.locator('*').count();
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(inSandbox);
});
