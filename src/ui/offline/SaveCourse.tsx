import { useEffect, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { formatBytes } from '../text/numbers.ts';
import { sizeOf } from './saved-copy.ts';
import { OfflineStore, type OfflineState } from './store.ts';
import './offline.css';

function statusOf({ supported, latest, saved, progress }: OfflineState): string {
  if (supported === undefined) return 'Looking for a saved copy…';
  if (!supported)
    return 'This browser cannot save the course here. It needs an https address, and a window that is not private.';
  if (progress !== undefined) return 'Saving. Keep this page open.';
  if (!saved)
    return latest ? 'The whole course is not saved yet.' : 'Go online to save the course.';
  if (latest && latest.release !== saved.release)
    return 'The course has changed since you saved it. Your older copy still works offline.';
  return `The whole course is saved (${formatBytes(sizeOf(saved))}), and works offline.`;
}

export function SaveCourse() {
  const [store] = useState(() => new OfflineStore());
  const state = useObserved(store);
  const { latest, saved, removable, progress, problem } = state;
  useEffect(() => {
    void store.refresh();
    addEventListener('online', store.refresh);
    return () => removeEventListener('online', store.refresh);
  }, [store]);

  const saving = progress !== undefined;
  const isCurrent = saved !== undefined && (latest ?? saved).release === saved.release;
  const size = latest ? ` (${formatBytes(sizeOf(latest))})` : '';
  return (
    <section className="app frame padded stack save-course" aria-label="Offline use">
      <div className="button-row">
        <Button
          primary={!saving}
          unavailable={!saving && (!latest || isCurrent)}
          onClick={saving ? store.stop : store.save}
        >
          {saving ? 'Stop saving' : `Save the whole course${size}`}
        </Button>
        {saving && <progress aria-label="Saved so far" value={progress} />}
        {removable && !saving && <Button onClick={store.delete}>Remove the saved copy</Button>}
      </div>
      <p role="status">{statusOf(state)}</p>
      {problem && (
        <p className="alert" data-tone="deny" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
