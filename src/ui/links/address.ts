// A link is open for as long as the address holds it, so reloading, Back and pasting all work.
import { useSyncExternalStore } from 'react';
import { LINK_PREFIX } from '../../storage/link/names.ts';

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The address's fragment, if it is a link's and not a heading's. */
export const useLinkFragment = () =>
  useSyncExternalStore(
    subscribe,
    () => (location.hash.startsWith(LINK_PREFIX) ? location.hash : undefined),
    () => undefined,
  );
