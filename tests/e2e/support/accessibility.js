import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const TOUCH_TARGET = 44;

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1440, height: 900 };

async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
}

const EVERY_RULE = {
  runOnly: WCAG_22_AA,
  rules: { 'label-content-name-mismatch': { enabled: true } },
};
/** All that a change of theme can break. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

async function expectNoViolation(page, selector, rules = EVERY_RULE) {
  // Code blocks become focusable a moment after they start to overflow.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.expressive-code pre')].every(
      (pre) => pre.scrollWidth <= pre.clientWidth || pre.tabIndex === 0,
    ),
  );
  // Loading axe again would take as long as running it.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ ...rules, resultTypes: ['violations'] })
    .include(selector)
    .exclude('iframe')
    .setLegacyMode()
    .analyze();
  const described = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
  );
  expect(described).toEqual([]);
}

export const expectLegible = (page, selector) => expectNoViolation(page, selector, COLOUR_RULES);

/** Runs in the page. As in WCAG, a link within a line of text is as tall as that line may be. */
function shortTargets(least) {
  const controls = 'a[href], button, summary, select, input, textarea, [role=tab], [role=option]';
  const isInText = (control) =>
    control.matches('a') &&
    getComputedStyle(control).display === 'inline' &&
    control.closest('p, li, td, dd, div, figcaption').innerText.trim() !== control.innerText.trim();
  const heightOf = (control) =>
    Math.max(
      ...[control, ...(control.labels ?? [])].map((it) => it.getBoundingClientRect().height),
    );
  return [...document.querySelectorAll(controls)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest('.monaco-editor, .sr-only') && !isInText(control))
    .filter((control) => heightOf(control) > 1 && heightOf(control) < least - 0.5)
    .map(
      (control) =>
        `${Math.round(heightOf(control))} px: ${control.parentElement.className} > ${control.outerHTML.slice(0, 90)}`,
    );
}

export async function expectToFit(page, { width }) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}

/** In the dark theme: no axe violation, no sideways scroll, and no control too short for a finger. */
export async function expectAccessibleOnPhone(page, selector) {
  await page.setViewportSize(PHONE);
  await setTheme(page, 'dark');
  await expectNoViolation(page, selector);
  await expectToFit(page, PHONE);
  expect(await page.evaluate(shortTargets, TOUCH_TARGET)).toEqual([]);
}

/** In the light theme: no axe violation, and no sideways scroll. */
async function expectAccessibleOnLaptop(page, selector) {
  await page.setViewportSize(LAPTOP);
  await setTheme(page, 'light');
  await expectNoViolation(page, selector);
  await expectToFit(page, LAPTOP);
}

/** Checks the parts that a test can have changed. pages.spec.js checks what is around them. */
export async function expectAccessible(page, selector = '.app') {
  await expectAccessibleOnPhone(page, selector);
  await expectAccessibleOnLaptop(page, selector);
}
