import { useRef, useState, type ReactNode } from 'react';
import type { Replacement, SaveState } from '../../storage/earlier-work.ts';
import { onDemand } from '../controls/on-demand.tsx';
import { siteUrl } from '../url.ts';
import './saving.css';

const EarlierList = onDemand(() => import('./EarlierList.tsx'));

const JUST_HAPPENED: Record<Replacement, string> = {
  back: 'You went back a step.',
  reset: 'You started over.',
  rerun: 'You started again.',
  restart: 'You began a new conversation.',
  load: 'You loaded other files.',
  switch: 'Your latest files replaced different ones here.',
  remove: 'You removed something.',
  fix: 'You changed a rule.',
  settings: 'You replaced a settings file.',
  list: 'You imported a list of calls.',
  reference: 'You started from the reference.',
  restore: 'You restored earlier work.',
  link: 'You replaced your work with a link’s.',
  'other-tab': 'Another tab changed this.',
  import: 'You imported a backup.',
};

/** What the bar's buttons do. A sandbox and a stored value each provide these. */
export interface SaveActions {
  undo(): void;
  restore(id: string): void;
  delete(id: string): void;
  sync(): void;
}

interface Props {
  state: SaveState;
  actions: SaveActions;
  /** Shown in place of the status while something is under way whose result is not saved yet. */
  activity?: string;
  children?: ReactNode;
}

/** Says whether the work beside it is saved, and offers the ways back to what was replaced. */
export function SaveBar({ state, actions, activity, children }: Props) {
  const { saved, problem, notice, undo, earlier } = state;
  const [listing, setListing] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  // Each of these buttons goes away once it is used, which would drop the keyboard's focus.
  const andFocusBar = (action: () => void) => {
    bar.current?.focus({ preventScroll: true });
    action();
  };
  const status =
    activity ?? (saved ? 'Saved in this browser.' : 'This browser will keep what you do here.');
  return (
    <div className="save-bar" role="group" aria-label="Saving" ref={bar} tabIndex={-1}>
      <div className="save-bar-row">
        <p>
          {!problem && <span className="save-status">{status}</span>}{' '}
          <span role="status">{notice ?? (undo && JUST_HAPPENED[undo])}</span>{' '}
          {undo && (
            <button className="link-button" onClick={() => andFocusBar(actions.undo)}>
              Undo
            </button>
          )}
        </p>
        {earlier.length > 0 && (
          <button
            className="link-button"
            aria-expanded={listing}
            onClick={() => setListing(!listing)}
          >
            Earlier work ({earlier.length})
          </button>
        )}
        {children}
      </div>
      {problem && (
        <p className="alert" data-tone="deny" role="alert">
          <strong>Not saved.</strong> {problem}{' '}
          <a href={siteUrl('/storage/')} target="_blank">
            See what is stored
          </a>{' '}
          ·{' '}
          <button className="link-button" onClick={() => andFocusBar(actions.sync)}>
            Retry
          </button>
        </p>
      )}
      {listing && earlier.length > 0 && (
        <EarlierList
          earlier={earlier}
          onDelete={(id) => andFocusBar(() => actions.delete(id))}
          onRestore={(id) => {
            setListing(false);
            andFocusBar(() => actions.restore(id));
          }}
        />
      )}
    </div>
  );
}
