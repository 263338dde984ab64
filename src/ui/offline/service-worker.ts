import { cacheNames, clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

/** A hash of the whole build, so that each release has a cache of its own. */
declare const RELEASE: string;
declare const self: {
  skipWaiting(): void;
  addEventListener(
    type: 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** The suffix is this worker's scope: two copies of the course may share a host. */
const PREFIX = `dispatch-lab ${cacheNames.suffix} `;
const cacheName = PREFIX + RELEASE;
const matchOptions = { ignoreSearch: true, ignoreVary: true };

// Requests to the API match neither route, so they never touch a cache.
const isOurs = ({ href }: URL) => href.startsWith(cacheNames.suffix) && !href.includes('/v1/');
registerRoute(
  ({ url }) => isOurs(url) && /\/(_astro|python)\//.test(url.pathname),
  new CacheFirst({ cacheName, matchOptions }),
);
registerRoute(
  ({ url }) => isOurs(url),
  new NetworkFirst({ cacheName, matchOptions, networkTimeoutSeconds: 4 }),
);

async function dropOlderReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== cacheName) await caches.delete(name);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
self.skipWaiting();
clientsClaim();
