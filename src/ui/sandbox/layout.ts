// A sandbox has two layouts. Side by side, it fits on the screen and its panes scroll. In one
// column, as on a phone, it is as tall as its content and only the page scrolls.
import { useSyncExternalStore } from 'react';

/** The style sheets switch layouts at the same sizes. */
const ONE_COLUMN = '(width < 800px), (height < 32rem)';

export const isOneColumn = () => matchMedia(ONE_COLUMN).matches;

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export const useOneColumn = () => useSyncExternalStore(onResize, isOneColumn, () => false);
