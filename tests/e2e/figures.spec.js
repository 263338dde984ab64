import { expect } from '@playwright/test';
import { PHONE } from './support/accessibility.js';
import { test } from './support/sandbox.js';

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
