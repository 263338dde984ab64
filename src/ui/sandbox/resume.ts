// Brings a sandbox's stored work onto the page, and keeps it in step with other tabs. The engine
// does the reading and saving, so this decides only when there is reason to start it.
import { hasStoredWork } from '../../storage/workspace/names.ts';
import { progress } from '../progress/store.ts';
import { warnBeforeLeaving } from '../saving/browser.ts';
import { watchOtherTabs } from '../saving/other-tabs.ts';
import { unsentEdits } from './drafts.ts';
import type { SandboxStore } from './store.ts';
import { readView } from './view.ts';

/** Where storage is blocked, the engine says so at the learner's first action. */
const isStored = (exercise: string) => hasStoredWork(exercise).catch(() => false);

export async function resume(store: SandboxStore, signal: AbortSignal): Promise<void> {
  const {
    name,
    link,
    outline: { continues },
  } = store;
  store.set({ view: { ...store.state.view, ...readView(name) } });
  watchOtherTabs(name, store.sync, signal);
  warnBeforeLeaving(() => store.state.unsaved !== undefined, signal);

  const hasTyped = unsentEdits(store.drafts.value, store.state.runId).length > 0;
  const hasWork = hasTyped || link !== undefined || (await isStored(name));
  const hasBuild =
    !hasWork && continues && progress.value[continues] && (await isStored(continues));
  if (!hasWork && !hasBuild) return;

  store.set({ restoring: true });
  await (hasWork ? store.syncAndFlush() : store.act({ type: 'continue' }));
  store.set({ restoring: false });
}
