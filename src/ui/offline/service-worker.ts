// Answers the site's requests when the network cannot. It keeps each file that is used, and also
// reads the copy of the whole course that the learner may have saved.
import { cacheNames, clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { cachePrefixes, FILE_LIST } from './cache-names.ts';
import { notSavedPage } from './not-saved-page.ts';

/** A hash of the whole build, so that each release has a cache of its own. */
declare const RELEASE: string;
declare const self: {
  skipWaiting(): void;
  addEventListener(
    type: 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const SITE = cacheNames.suffix;
const { visited, saved } = cachePrefixes(SITE);
const cacheName = visited + RELEASE;
const matchOptions = { ignoreSearch: true, ignoreVary: true };

const namesWith = async (prefix: string) =>
  (await caches.keys()).filter((name) => name.startsWith(prefix));

async function findIn(names: string[], { url }: Request): Promise<Response | undefined> {
  const { pathname } = new URL(url);
  for (const cacheName of names) {
    const response = await caches.match(pathname, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** An unfinished copy is passed over, because it may have a page without that page's scripts. */
async function findSaved(request: Request): Promise<Response | undefined> {
  const complete = [];
  for (const cacheName of await namesWith(saved))
    if (await caches.match(SITE + FILE_LIST, { cacheName })) complete.push(cacheName);
  return findIn(complete, request);
}

/** A saved copy spares the download. Only a name with a hash means the same in every release. */
const orSaved: WorkboxPlugin = {
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    if (cachedResponse) return cachedResponse;
    const hasHash = request.url.includes('/_astro/');
    const found = await findIn(hasHash ? await namesWith(saved) : [saved + RELEASE], request);
    // A visited page must keep its files if the saved copy is removed. A full store is no failure.
    if (found) await (await caches.open(cacheName)).put(request, found.clone()).catch(() => {});
    return found;
  },
};

/** A saved page has all its files with it, even if it is older. A visited one may not. */
const savedPageFirst: WorkboxPlugin = {
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    (request.destination === 'document' && (await findSaved(request))) || cachedResponse,
};

// Requests to the API match neither route, so they never touch a cache. Nor do the downloads of a
// saved copy, which would be stored twice.
const isOurs = ({ url, cache }: Request) =>
  url.startsWith(SITE) && !url.includes('/v1/') && cache !== 'no-store';
registerRoute(
  ({ request, url }) => isOurs(request) && /\/(_astro|python)\//.test(url.pathname),
  new CacheFirst({ cacheName, matchOptions, plugins: [orSaved] }),
);
registerRoute(
  ({ request }) => isOurs(request),
  new NetworkFirst({
    cacheName,
    matchOptions,
    networkTimeoutSeconds: 4,
    plugins: [savedPageFirst],
  }),
);

function withoutPage({ url }: Request): Response {
  // A host would add the slash that a typed address lacks.
  const address = new URL(url);
  if (/\/[^./]+$/.test(address.pathname)) {
    address.pathname += '/';
    return Response.redirect(address);
  }
  const headers = { 'Content-Type': 'text/html' };
  return new Response(notSavedPage(SITE), { status: 503, headers });
}

setCatchHandler(
  async ({ request }) =>
    (await findSaved(request)) ??
    (request.destination === 'document' ? withoutPage(request) : Response.error()),
);

async function dropOlderReleases(): Promise<void> {
  for (const name of await namesWith(visited)) if (name !== cacheName) await caches.delete(name);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
self.skipWaiting();
clientsClaim();
