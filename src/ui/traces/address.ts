// The page's address names the open trace and its step, so it can be copied to another tab. A search
// is never put there, because a reload would send it to the server.

/** Where a link leads within a trace. Both count from 0, though the address counts from 1. */
export interface Link {
  session?: number;
  step?: number;
}

/** Browsers limit how often a page may change its address, and dragging the slider would exceed that. */
const PAUSE_MS = 300;

let timer: ReturnType<typeof setTimeout> | undefined;

export function linkInAddress(): Link {
  const query = new URLSearchParams(location.search);
  const indexAt = (name: string) => {
    const number = Number(query.get(name));
    return Number.isInteger(number) && number > 0 ? number - 1 : undefined;
  };
  return { session: indexAt('session'), step: indexAt('step') };
}

/** Whether the learner came by a link, rather than by a reload or the Back button. */
export function cameByLink(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'navigate';
}

/** `query` names the trace, and is shown at once. The rest follows when the learner pauses. */
export function showInAddress(query: string, { session, step }: Link = {}): void {
  const parameters = new URLSearchParams(query);
  if (query && session !== undefined) parameters.set('session', String(session + 1));
  if (query && step) parameters.set('step', String(step + 1));
  const url = new URL(location.href);
  const isSameTrace = query !== '' && `${url.search}&`.startsWith(`?${query}&`);
  url.search = parameters.toString();

  clearTimeout(timer);
  const show = () => history.replaceState(history.state, '', url);
  if (isSameTrace) timer = setTimeout(show, PAUSE_MS);
  else if (url.href !== location.href) show();
}
