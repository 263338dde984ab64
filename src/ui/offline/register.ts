import { isSlowConnection, wantsToSaveData } from '../connection.ts';
import { siteUrl } from '../url.ts';

/** Caching waits this long, so that it does not slow down the learner's first step. */
const CACHING_DELAY_MS = 3000;

/** Asks Workbox to fetch and keep a file, and waits for its reply. */
function cacheUrl(worker: ServiceWorker, url: string): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: [url] } }, [port2]);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** They go one at a time, so that a file which the learner's next step needs does not queue behind them. */
async function cacheUrls(urls: string[]): Promise<void> {
  const worker = navigator.serviceWorker.controller;
  if (!worker) return;
  for (const url of urls)
    if (!(await caches.match(url, { ignoreVary: true }))) await cacheUrl(worker, url);
}

function cacheThisPage(): Promise<void> {
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  return cacheUrls([location.pathname, ...loaded.filter((url) => url.startsWith(location.origin))]);
}

async function cacheSandboxAssets(): Promise<void> {
  // These are megabytes that nobody asked for, and they would hold up what the next step needs.
  if (wantsToSaveData() || isSlowConnection()) return;
  const names: string[] = await (await fetch(siteUrl('/offline.json'))).json();
  await cacheUrls(names.map((name) => siteUrl(`/${name}`)));
}

/**
 * Caches each page when it is visited, and the sandbox's engine when the learner first interacts.
 */
export function enableOfflineUse(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || import.meta.env.DEV) return;
  let interacted = false;
  // A failure is ignored. If the network or storage is unavailable, the site still works as it is.
  const update = () =>
    void Promise.all([cacheThisPage(), interacted && cacheSandboxAssets()]).catch(() => undefined);

  function onInteraction(): void {
    if (interacted || !document.querySelector('.app')) return;
    interacted = true;
    setTimeout(update, CACHING_DELAY_MS);
  }
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, onInteraction, { passive: true });
  // Cache again when a new release takes over. Until then `cacheUrls` finds the files in the old
  // release's cache, and skips them.
  workers.addEventListener('controllerchange', () => {
    if (workers.controller?.state === 'activated') update();
    else workers.controller?.addEventListener('statechange', update, { once: true });
  });
  workers.register(siteUrl('/sw.js')).catch(() => undefined);
}
