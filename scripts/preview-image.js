// Remakes the picture that a link to the site shows, by photographing the built front page.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { PREVIEW_IMAGE } from '../src/ui/site/preview-image.ts';
import { findChromium } from './setup/browser.js';

const { file, width, height } = PREVIEW_IMAGE;

/** Leaves only the site's name, the headline and the run, and fills the picture with them. */
const CROP = `
  .masthead > :not(.brand), .hero .actions, .hero figcaption a { display: none !important; }
  header.header { top: 2.5rem; left: 2rem; z-index: 1; border: 0; background: none; }
  .brand { font-size: 1.5rem !important; }
  .brand img { width: 2rem; height: 2rem; }
  .hero {
    position: fixed; inset: 0; z-index: 1;
    margin: 0 !important; padding: 4.25rem 3.5rem 0 !important; background: var(--page);
  }
  .hero .pitch { padding-top: 8.5rem !important; }
`;

const server = createServer(sirv('dist'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme: 'light',
    serviceWorkers: 'block',
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.screenshot({ path: `public/${file}`, style: CROP });
  console.error(`Wrote public/${file}.`);
} finally {
  await browser.close();
  server.close();
}
