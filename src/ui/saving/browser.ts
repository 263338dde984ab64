// Two things that only the browser can do to keep work safe.

let asked = false;

/**
 * Asks the browser not to evict the site's data when the disk runs low. Some browsers put the
 * question to the learner, so this waits until there is work to keep, and asks once for a page.
 */
export function askForPersistence(): void {
  if (!asked) void navigator.storage?.persist?.().catch(() => undefined);
  asked = true;
}

/** Has the browser confirm a reload or a close while some work exists only in this page. */
export function warnBeforeLeaving(hasUnsavedWork: () => boolean, signal?: AbortSignal): void {
  addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault(), {
    signal,
  });
}
