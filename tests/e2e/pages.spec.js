import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.js';
import { test } from './support/sandbox.js';
import { isLesson, openAndCheck, PAGES } from './support/site.js';

// lessons.spec.js visits the lessons.
for (const path of PAGES.filter((path) => !isLesson(path))) {
  test(`${path} is light, accessible, well linked and under a policy`, async ({ page }) => {
    await openAndCheck(page, path);
    await expectAccessible(page, 'html');
  });
}

test('search finds a lesson', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Search' })).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('compaction');
  await expect(
    page.getByRole('dialog').getByRole('link', { name: 'When the window fills' }),
  ).toBeVisible();
});

test('lesson 1.2 quotes the real loop, highlighted, and nothing around it', async ({ page }) => {
  await page.goto('/lessons/loop/the-loop-at-work/');
  const quote = page.getByRole('figure').filter({ hasText: 'src/agent/loop.ts' }).locator('pre');
  await expect(quote).toHaveText(/^export async function loop.*return 'turn-limit';\}$/s);
  const colourOf = (word) =>
    quote
      .getByText(word, { exact: true })
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  expect(await colourOf('while')).not.toBe(await colourOf('loop'));
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('a lesson still reads, with its diagram', async ({ page }) => {
    await page.goto('/lessons/permissions/the-dispatch-pipeline/');
    await expect(page.getByRole('heading', { name: 'Takeaways' })).toBeVisible();
    await expect(page.locator('.diagram svg').first()).toContainText('Ask you');
  });
});
