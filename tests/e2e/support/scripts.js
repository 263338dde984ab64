import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * Opens a page, and returns the gzipped bytes of JavaScript, inline too, that its own thread loads
 * when nobody touches it. The page lists a worker's script too, which is left out.
 */
export async function scriptBytes(page, url) {
  await page.goto(url, { waitUntil: 'networkidle' });
  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => path.endsWith('.js') && !path.startsWith('/_astro/worker-')),
  );
  const inline = await page.locator('script:not([src])').allTextContents();
  return [
    ...[...new Set(paths)].map((path) => readFileSync(`dist${path}`)),
    inline.join('\n'),
  ].reduce((sum, body) => sum + gzipSync(body).length, 0);
}
