// IndexedDB has no event for a change, as localStorage does, so tabs tell each other.

let channel: BroadcastChannel | undefined;
const openChannel = () => (channel ??= new BroadcastChannel('dispatch-lab'));

/** Says that an exercise's stored work has changed. Without an id, any exercise's may have. */
export const tellOtherTabs = (exercise?: string) => openChannel().postMessage(exercise ?? null);

/** Calls `onChange` when another tab has changed this exercise. A hidden tab waits until it shows. */
export function watchOtherTabs(exercise: string, onChange: () => void, signal: AbortSignal): void {
  let changed = false;
  function report(): void {
    if (!changed || document.hidden) return;
    changed = false;
    onChange();
  }
  function onMessage({ data }: MessageEvent): void {
    changed ||= data === exercise || data === null;
    report();
  }
  openChannel().addEventListener('message', onMessage, { signal });
  document.addEventListener('visibilitychange', report, { signal });
}
