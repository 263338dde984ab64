import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from '../scripts/setup/browser.js';

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function median(times, work) {
  const results = [];
  while (results.length < times) results.push(await work());
  return percentile(results, 0.5);
}

export const figure = (value, unit) =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;

/** Serves the built site, and hands `work` a way to open it in a browser with an empty cache. */
export async function inBrowser(work, { host = sirv('dist', { etag: true }), device } = {}) {
  const server = createServer(host);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  const options = {
    baseURL: `http://127.0.0.1:${server.address().port}`,
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    ...device,
  };
  async function withPage(use) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(180_000);
    try {
      return await use(page);
    } finally {
      await page.close();
    }
  }
  try {
    return await work(withPage);
  } finally {
    await browser.close();
    server.close();
  }
}

/** From a click on a sandbox's button until its result is in the DOM and laid out, timed inside the page. */
export function timePress(page, name) {
  return page.evaluate(async (name) => {
    const root = document.querySelector('[data-exercise]');
    const done = new Promise((resolve) => {
      const observer = new MutationObserver(
        () => root.dataset.busy === 'false' && resolve(observer.disconnect()),
      );
      observer.observe(root, { attributeFilter: ['data-busy'] });
    });
    const start = performance.now();
    [...root.querySelectorAll('button')]
      .find((button) => button.textContent.trim() === name)
      .click();
    await done;
    root.getBoundingClientRect();
    return performance.now() - start;
  }, name);
}
