import { globSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const PAGES = globSync('**/index.html', { cwd: 'dist' })
  .map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`)
  .sort();

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** In both themes, one of them at a phone's width: no axe violation, and no sideways scroll. */
export async function expectAccessible(page) {
  for (const [colorScheme, width] of [
    ['dark', 390],
    ['light', 1440],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // Code blocks become focusable a moment after they start to overflow.
    await expect
      .poll(() =>
        page.evaluate(() =>
          [...document.querySelectorAll('.expressive-code pre')].every(
            (pre) => pre.scrollWidth <= pre.clientWidth || pre.tabIndex === 0,
          ),
        ),
      )
      .toBe(true);
    const { violations } = await new AxeBuilder({ page })
      .withTags(WCAG_22_AA)
      .exclude('iframe')
      .setLegacyMode()
      .analyze();
    expect(
      violations.map(
        ({ id, nodes }) =>
          `${colorScheme} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
      ),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
}
