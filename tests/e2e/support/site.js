import { existsSync, globSync } from 'node:fs';
import { expect } from '@playwright/test';
import { scriptBytes } from './scripts.js';

const SCRIPT_BUDGET = 150_000;

export const PAGES = globSync('**/index.html', { cwd: 'dist' })
  .map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`)
  .sort();

export const isLesson = (path) => path.startsWith('/lessons/');

/** Opens a page, which must be light and under a policy, and have no broken link. */
export async function openAndCheck(page, path) {
  expect(await scriptBytes(page, path)).toBeLessThanOrEqual(SCRIPT_BUDGET);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /script-src 'self'.*img-src 'self' data:/,
  );
  const targets = await page
    .locator('a[href]')
    .evaluateAll((links) =>
      links.filter(({ origin }) => origin === location.origin).map(({ pathname }) => pathname),
    );
  expect(
    targets.filter((target) => !existsSync(`dist${target.replace(/\/$/, '/index.html')}`)),
  ).toEqual([]);
}
