import { expect } from '@playwright/test';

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

/** Takes each figure through its states, each of which must say something new, and fit. */
export async function playWithFigures(page) {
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
}
