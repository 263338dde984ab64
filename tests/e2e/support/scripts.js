import { gzipSync } from 'node:zlib';

/** The gzipped bytes of JavaScript, inline too, that a page loads when nobody touches it. */
export async function scriptBytes(page, url) {
  const bodies = [];
  const collect = (response) =>
    /\.m?js$/.test(new URL(response.url()).pathname) && bodies.push(response.body());
  page.on('response', collect);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('response', collect);
  const inline = await page.locator('script:not([src])').allTextContents();
  return [...(await Promise.all(bodies)), inline.join('\n')].reduce(
    (sum, body) => sum + gzipSync(body).length,
    0,
  );
}
