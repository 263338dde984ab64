import { expect } from '@playwright/test';
import { test } from './support/sandbox.js';
import { expectAccessible, PAGES } from './support/site.js';

const PHONE = { width: 390, height: 844 };
const SMALLEST_TEXT = 11;

const sentenceOf = (figure) => figure.locator('.figure-says [data-current], p.figure-says').first();

/** The presses, each a control and a key, that take a figure through its other states. */
async function pressesFor(figure) {
  const frames = await figure.locator('.figure-says .deck > *').count();
  const next = figure.getByRole('button', { name: 'Next' });
  const radios = await figure.getByRole('radio').all();
  const checked = await Promise.all(radios.map((radio) => radio.isChecked()));
  const slider = figure.getByRole('slider').last();
  if (await next.count()) return Array(frames - 1).fill([next, 'Enter']);
  if (radios.length > 0)
    return radios.filter((_, index) => !checked[index]).map((radio) => [radio, 'Space']);
  if (await slider.count()) return [[slider, 'End']];
  return [[figure.getByRole('button').last(), 'Enter']];
}

const overflowIn = (figure) =>
  figure.evaluate((root) =>
    [root, ...root.querySelectorAll(':not(.sr-only, svg *)')]
      .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
      .map(({ className }) => className),
  );

for (const path of PAGES.filter((path) => path.startsWith('/lessons/'))) {
  test(`${path} has figures that can be played with on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(path);
    const figures = await page.locator('[data-figure]').all();
    expect(figures.length).toBeGreaterThan(0);

    for (const figure of figures) {
      await figure.scrollIntoViewIfNeeded();
      const said = [await sentenceOf(figure).innerText()];
      for (const [control, key] of await pressesFor(figure)) {
        await expect(control).toBeEnabled();
        await control.press(key);
        await expect(sentenceOf(figure)).not.toHaveText(said.at(-1));
        said.push(await sentenceOf(figure).innerText());
        await expect(figure.getByRole('status')).toHaveText(said.at(-1));
        expect(await overflowIn(figure)).toEqual([]);
      }
      expect(said.length).toBeGreaterThan(1);
      expect(await figure.textContent()).not.toMatch(/undefined|NaN|Infinity|≈\s-/);
    }

    for (const diagram of await page.locator('.diagram').all()) {
      expect(await overflowIn(diagram)).toEqual([]);
      const scale = await diagram.locator('svg').evaluate((svg) => svg.getScreenCTM().a);
      expect(scale * 14).toBeGreaterThanOrEqual(SMALLEST_TEXT);
    }
    await expectAccessible(page);
  });
}

test('typed text is matched as Edit matches it, and stays text', async ({ page }) => {
  await page.goto('/lessons/tools/edit/');
  const figure = page.locator('[data-figure]').first();
  await figure.scrollIntoViewIfNeeded();
  for (const [typed, verdict, marks] of [
    ['height', '4 matches', 4],
    ['height):\n    return 2', '1 match', 2],
    ['<b>.*</b>', '0 matches', 0],
  ]) {
    await figure.getByRole('textbox').fill(typed);
    await expect(figure.locator('.pill')).toHaveText(verdict);
    await expect(figure.locator('mark')).toHaveCount(marks);
  }
});

for (const [lesson, component, role] of [
  ['edit', 'Matcher', 'textbox'],
  ['edit-or-write', 'BreakEven', 'slider'],
]) {
  test(`${component} takes no input until its code can answer`, async ({ page }) => {
    const download = Promise.withResolvers();
    await page.route(`**/${component}.*.js`, async (route) => {
      await download.promise;
      await route.continue();
    });
    await page.goto(`/lessons/tools/${lesson}/`, { waitUntil: 'domcontentloaded' });
    const control = page.locator('[data-figure]').getByRole(role).first();
    await control.scrollIntoViewIfNeeded();
    await expect(control).not.toBeEditable();
    download.resolve();
    await expect(control).toBeEditable();
  });
}

test('a term shows its definition on hover and on focus, and links to it', async ({ page }) => {
  await page.goto('/lessons/loop/a-model-can-only-ask/');
  const term = page.getByRole('link', { name: 'system prompt', exact: true });
  const tooltip = page.getByRole('tooltip');
  await term.hover();
  await expect(tooltip).toContainText('The standing instructions');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
  await term.focus();
  await expect(tooltip).toBeVisible();
  await term.press('Enter');
  await expect(page.locator(':target')).toHaveText('System prompt');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: PHONE });
  test('one tap shows a definition, and a second opens the glossary', async ({ page }) => {
    await page.goto('/lessons/loop/a-model-can-only-ask/');
    const term = page.getByRole('link', { name: 'harness', exact: true }).first();
    await term.tap();
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(/a-model-can-only-ask/);
    await term.tap();
    await expect(page).toHaveURL(/glossary\/#harness$/);
  });
});
