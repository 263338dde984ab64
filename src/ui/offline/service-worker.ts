// Answers the site's requests when the network cannot. It keeps each file that is used, and also
// reads the copy of the whole course that the learner may have saved.
import { cacheNames, clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { cachePrefixes } from './cache-names.ts';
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

/** Looks in the oldest copy first, because a newer one exists only while it is unfinished. */
async function findSaved({ url }: Request, copies?: string[]): Promise<Response | undefined> {
  const { pathname } = new URL(url);
  for (const cacheName of copies ?? (await namesWith(saved))) {
    const response = await caches.match(pathname, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** A saved copy of this release spares the download. An older one may hold other bytes. */
const orSavedRelease: WorkboxPlugin = {
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    cachedResponse ?? findSaved(request, [saved + RELEASE]),
};

/** A saved page has all its files with it, even if it is older. A visited one may not. */
const savedFirst: WorkboxPlugin = {
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    (await findSaved(request)) ?? cachedResponse,
};

// Requests to the API match neither route, so they never touch a cache. Nor do the downloads of a
// saved copy, which would be stored twice.
const isOurs = ({ url, cache }: Request) =>
  url.startsWith(SITE) && !url.includes('/v1/') && cache !== 'no-store';
registerRoute(
  ({ request, url }) => isOurs(request) && /\/(_astro|python)\//.test(url.pathname),
  new CacheFirst({ cacheName, matchOptions, plugins: [orSavedRelease] }),
);
registerRoute(
  ({ request }) => isOurs(request),
  new NetworkFirst({ cacheName, matchOptions, networkTimeoutSeconds: 4, plugins: [savedFirst] }),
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
