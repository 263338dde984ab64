// Playwright needs a Firefox of its own making, so Puppeteer drives the one that people install.
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { test as base, expect } from 'vitest';
import { findFirefox } from '../../scripts/setup/firefox.js';

/** The few things that a learner does on a page. */
class Tab {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(path) {
    await this.page.goto(this.site + path);
    await this.page.waitForFunction(
      () => !document.querySelector('astro-island[ssr][client="load"]'),
    );
  }

  /** Clicks the first control whose text starts with `name`, and waits for any sandbox to finish. */
  async press(name) {
    const control = `//main//*[self::button or self::label][starts-with(normalize-space(), "${name}")]`;
    await this.page.locator(`::-p-xpath(${control}[not(@aria-disabled="true")])`).click();
    await this.idle();
  }

  idle() {
    return this.page.waitForFunction(() => !document.querySelector('[data-busy="true"]'));
  }

  textOf(selector) {
    return this.page.$eval(selector, ({ innerText }) => innerText);
  }

  async shows(text, selector = 'main') {
    await expect
      .poll(() => this.textOf(selector), { timeout: 180_000, interval: 200 })
      .toContain(text);
  }
}

/** Each test has a profile and a server of its own, and fails if its page throws. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = createServer(sirv('dist', { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}`, stop });
    stop();
  },

  async tab({ server }, use) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      defaultViewport: { width: 1440, height: 900 },
    });
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await use(new Tab(page, server.url));
    await browser.close();
    expect(errors).toEqual([]);
  },
});
