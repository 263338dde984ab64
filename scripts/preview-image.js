// Remakes the picture that a link to the site shows, by photographing the built front page.
import { inBrowser } from '../bench/support.js';
import { PREVIEW_IMAGE } from '../src/ui/site/preview-image.ts';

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

await inBrowser(
  (withPage) =>
    withPage(async (page) => {
      await page.goto('/');
      await page.screenshot({ path: `public/${file}`, style: CROP });
    }),
  { device: { viewport: { width, height }, colorScheme: 'light' } },
);
console.error(`Wrote public/${file}.`);
