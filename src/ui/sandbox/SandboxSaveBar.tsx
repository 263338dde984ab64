import type { RunId } from '../../runtime/protocol.ts';
import { useObserved } from '../observable.ts';
import { SaveBar, type SaveActions } from '../saving/SaveBar.tsx';
import { useSandbox } from './context.ts';
import { ProjectButtons } from './project/ProjectButtons.tsx';
import { DRIVER_NAMES } from './driver-names.ts';

/** A sandbox's work is its runs, which the engine saves, and its drafts, which the page saves. */
export function SandboxSaveBar() {
  const { store, outline, save, busy, restoring, journal, problem: engineProblem } = useSandbox();
  const drafts = useObserved(store.drafts);
  const hasOnlyDrafts = journal.checkpoints.length < 2 && Object.keys(drafts.value).length > 0;
  const problem = save.problem ?? drafts.save.problem;

  const labelOf = ({ variant, driver }: RunId) => {
    const label = outline.variants.find(({ id }) => id === variant)?.label;
    return outline.variants.length > 1 ? `${label}, ${DRIVER_NAMES[driver]}` : DRIVER_NAMES[driver];
  };
  const isDraft = (id: string) => drafts.save.earlier.some((earlier) => earlier.id === id);
  // Taking a link's work may have replaced the run, the unsent script, or both.
  const undo = save.undo ?? (drafts.save.undo === 'link' ? 'link' : undefined);
  const actions: SaveActions = {
    undo() {
      if (undo === 'link' && drafts.save.undo === 'link') store.drafts.undo();
      void store.act({ type: 'undo' });
    },
    restore: (id) =>
      isDraft(id) ? store.drafts.restore(id) : void store.act({ type: 'restore', id }),
    delete: (id) =>
      isDraft(id) ? store.drafts.delete(id) : void store.act({ type: 'delete', id }),
    sync: () => void store.syncAndFlush(),
  };
  const state = {
    ...save,
    problem,
    undo,
    saved: !problem && (save.saved || (hasOnlyDrafts && !engineProblem)),
    earlier: [
      ...save.earlier.map((it) => ({ ...it, summary: `${labelOf(it)}: ${it.summary}` })),
      ...drafts.save.earlier.map((it) => ({ ...it, summary: 'Text that was typed and not sent' })),
    ].sort((a, b) => b.at - a.at),
  };
  const loading = store.link ? 'Opening the link…' : 'Restoring your work…';
  const idle = store.link && 'This is a link’s copy.';
  return (
    <SaveBar
      state={state}
      actions={actions}
      activity={restoring ? loading : busy ? 'Working…' : idle}
    >
      {outline.saved && <ProjectButtons />}
    </SaveBar>
  );
}
