import { useEffect, useRef, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { FilePicker } from '../controls/FilePicker.tsx';
import { useObserved } from '../observable.ts';
import { formatBytes } from '../text/numbers.ts';
import type { Places, Row } from './rows.ts';
import { StorageStore } from './store.ts';
import './storage.css';

export function StoragePage({ places }: { places: Places }) {
  const [store] = useState(() => new StorageStore(places));
  const { rows, estimate, persistent, working, message, problems, deleted } = useObserved(store);
  useEffect(() => {
    void store.refresh();
    addEventListener('focus', store.refresh);
    return () => removeEventListener('focus', store.refresh);
  }, [store]);

  // A row's Delete and the Undo both go away once used, which would drop the keyboard's focus.
  const status = useRef<HTMLParagraphElement>(null);
  const focusStatus = () => status.current?.focus();
  const nothingToUse = working || !rows?.length;
  const deleteAll = () =>
    confirm('Delete all of your work in this browser? Export it first to keep a copy.') &&
    store.delete(rows ?? [], 'everything');

  return (
    <section className="app frame padded stack stored-work" aria-label="What is stored">
      <div className="button-row">
        <Button primary unavailable={nothingToUse} onClick={store.exportAll}>
          Export everything
        </Button>
        {rows ? (
          <FilePicker
            label="Import a backup"
            accept=".zip,.json"
            onPick={([file]) => file && store.importFile(file)}
          />
        ) : (
          <Button unavailable>Import a backup</Button>
        )}
        <Button unavailable={nothingToUse} onClick={deleteAll}>
          Delete everything
        </Button>
      </div>
      <p className="storage-status" ref={status} tabIndex={-1}>
        <span role="status">{working ? 'Working…' : message}</span>{' '}
        {deleted.length > 0 && !working && (
          <button className="link-button" onClick={() => store.undoDelete().then(focusStatus)}>
            Undo the delete
          </button>
        )}
      </p>
      {problems.map((problem) => (
        <p className="alert" data-tone="deny" role="alert" key={problem}>
          {problem}
        </p>
      ))}
      {rows?.length === 0 && <p>Nothing is stored yet.</p>}
      <ul className="plain-list stored-rows" aria-label="Stored work">
        {rows?.map((row) => (
          <StoredRow
            key={row.id}
            row={row}
            onDelete={() => store.delete([row], `“${row.label}”`).then(focusStatus)}
          />
        ))}
      </ul>
      {estimate && (
        <p className="muted">
          The browser reports that this site uses {formatBytes(estimate.usage ?? 0)}, after
          compression and with its copy of the course for offline use.{' '}
          {persistent
            ? 'It has agreed to keep your work until you clear it.'
            : 'It has not promised to keep your work, and may clear it if the disk runs low, so export a backup now and then.'}
        </p>
      )}
    </section>
  );
}

function StoredRow({ row: { label, href, bytes }, onDelete }: { row: Row; onDelete(): void }) {
  return (
    <li>
      <span>{href ? <a href={href}>{label}</a> : label}</span>
      <span className="muted">≈ {formatBytes(bytes)}</span>
      <button
        className="link-button"
        aria-label={`Delete ${label}`} // The next row slides under the pointer, and the second half of a double click would hit it.
        onClick={({ detail }) => detail < 2 && onDelete()}
      >
        Delete
      </button>
    </li>
  );
}
