// The tags that give a link its picture when it is pasted into a chat or a post. Starlight already
// writes og:title, og:description and twitter:card.
import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { siteUrl } from '../url.ts';
import { PREVIEW_IMAGE } from './preview-image.ts';

/** Most services ignore an image whose address is not absolute, which it can be only with `site`. */
export function previewTags(
  page: { title: string; description?: string },
  site?: URL,
): StarlightRouteData['head'] {
  const { file, width, height, alt } = PREVIEW_IMAGE;
  const path = siteUrl(`/${file}`);
  const image = site ? new URL(path, site).href : path;
  return [
    { property: 'og:image', content: image },
    { property: 'og:image:width', content: String(width) },
    { property: 'og:image:height', content: String(height) },
    { property: 'og:image:alt', content: alt },
    { name: 'twitter:title', content: page.title },
    { name: 'twitter:description', content: page.description },
    { name: 'twitter:image', content: image },
    { name: 'twitter:image:alt', content: alt },
  ]
    .filter(({ content }) => content)
    .map((attrs) => ({ tag: 'meta', attrs }));
}
