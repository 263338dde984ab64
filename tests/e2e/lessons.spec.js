// Takes every lesson in one visit: the page, its figures on a phone, and then its exercises.
import {
  expectLegible,
  expectAccessibleOnPhone,
  expectToFit,
  LAPTOP,
  PHONE,
} from './support/accessibility.js';
import { loadOutline } from './support/exercises.js';
import { playWithFigures } from './support/figures.js';
import { Sandbox, test } from './support/sandbox.js';
import { isLesson, openAndCheck, PAGES } from './support/site.js';

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 400_000 });

/**
 * content/exercises.test.js solves every exercise without a page, so one for each lesson is enough
 * here, and python.spec.js has those that need Python. EVERY_EXERCISE=1 completes them all.
 */
async function exercisesToComplete(page) {
  const ids = await page
    .locator('[data-exercise]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.exercise));
  const outlines = await Promise.all(ids.map(loadOutline));
  if (process.env.EVERY_EXERCISE) return outlines;
  const quickest = outlines
    .filter(({ python }) => !python)
    .toSorted((a, b) => a.solution.moves.length - b.solution.moves.length);
  return quickest.slice(0, 1);
}

for (const path of PAGES.filter(isLesson)) {
  test(`${path} is light and accessible, and can be played with and completed`, async ({
    page,
  }) => {
    await test.step('as it opens', async () => {
      await openAndCheck(page, path);
      await expectLegible(page, 'main');
      await expectToFit(page, LAPTOP);
    });

    await test.step('its figures', async () => {
      await page.setViewportSize(PHONE);
      await playWithFigures(page);
      await expectLegible(page, '[data-figure]');
      await expectAccessibleOnPhone(page, 'main');
    });

    await page.setViewportSize(LAPTOP);
    for (const outline of await exercisesToComplete(page))
      await test.step(outline.id, () => new Sandbox(page, outline.id).complete(outline));
  });
}
