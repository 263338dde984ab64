// Takes every lesson in one visit: the page, its figures on a phone, and then its exercises.
import { MISSING_WHEELS } from '../../src/workspace/python/missing.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import {
  expectAccessibleOnLaptop,
  expectAccessibleOnPhone,
  expectNoViolation,
  LAPTOP,
  PHONE,
} from './support/accessibility.js';
import { loadOutline } from './support/exercises.js';
import { playWithFigures } from './support/figures.js';
import { Sandbox, test } from './support/sandbox.js';
import { isLesson, openAndCheck, PAGES } from './support/site.js';

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 400_000 });

async function complete(page, id) {
  const outline = await loadOutline(id);
  test.skip(Boolean(outline.python) && !hasWheels(), MISSING_WHEELS);
  await new Sandbox(page, id).complete(outline);
}

for (const path of PAGES.filter(isLesson)) {
  test(`${path} is light and accessible, and can be played with and completed`, async ({
    page,
  }) => {
    await test.step('as it opens', async () => {
      await openAndCheck(page, path);
      await expectAccessibleOnLaptop(page, 'main');
    });

    await test.step('its figures', async () => {
      await page.setViewportSize(PHONE);
      await playWithFigures(page);
      await expectNoViolation(page, '[data-figure]');
      await expectAccessibleOnPhone(page, 'main');
    });

    await page.setViewportSize(LAPTOP);
    for (const sandbox of await page.locator('[data-exercise]').all()) {
      const id = await sandbox.getAttribute('data-exercise');
      await test.step(id, () => complete(page, id));
    }
  });
}
