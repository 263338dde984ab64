import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { readFragment } from '../../storage/link/fragment.ts';
import type { Link } from '../../storage/link/schema.ts';
import { messageOf } from '../../text/error-message.ts';

export const WRONG_PAGE = 'It is for another page, or for an exercise that is no longer here.';

/** What a fragment holds, or why it cannot be read. It is neither until the reading is done. */
export function useLink(fragment: string): { link?: Link; problem?: string } {
  const [reading, setReading] = useState({});
  useEffect(() => {
    readFragment(fragment).then(
      (link) => setReading({ link }),
      (error) => setReading({ problem: messageOf(error) }),
    );
  }, [fragment]);
  return reading;
}

/**
 * Takes the link out of the address, which brings back the reader's own work. The keyboard's focus
 * goes to the save bar in the element that `within` selects, since that is where Undo is.
 */
export function closeLink(within: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  // Setting `location.hash` would announce itself, but would also scroll to the top.
  history[how](null, '', location.pathname + location.search);
  flushSync(() => dispatchEvent(new HashChangeEvent('hashchange')));
  document.querySelector<HTMLElement>(`${within} .save-bar`)?.focus();
}
