// Remembers which trace one browser tab has open, and where the learner is in it, so that a reload
// comes back to the same place. It holds no text from the trace.
import { START, type Place } from './place.ts';

const VERSION = 1;

export interface Bookmark {
  /** The query that opens the trace, such as "saved=ID". It is empty for files that are not kept. */
  query: string;
  /** The session that is open, by its key in `places`, and the name of its file. */
  open?: { key: string; name: string };
  places: Record<string, Place>;
  /** The tab that is chosen in the view of all the sessions. */
  overviewTab?: string;
}

const storageKey = () => `dispatch-lab:trace-place:${location.pathname}`;

/** Returns the tab's bookmark if it is for this query, and otherwise an empty one. */
export function readBookmark(query: string): Bookmark {
  try {
    const { version, ...stored } = JSON.parse(sessionStorage.getItem(storageKey()) ?? '{}');
    if (version === VERSION && stored.query === query) return stored;
  } catch {
    // A place is not work, so if it cannot be read the trace simply opens at its start.
  }
  return { query, places: {} };
}

export const placeIn = ({ places }: Bookmark, key: string): Place => ({ ...START, ...places[key] });

export function writeBookmark(bookmark: Bookmark | undefined): void {
  try {
    if (!bookmark) sessionStorage.removeItem(storageKey());
    else sessionStorage.setItem(storageKey(), JSON.stringify({ version: VERSION, ...bookmark }));
  } catch {
    // Where storage is blocked or full, only the step in the address outlasts a reload.
  }
}
