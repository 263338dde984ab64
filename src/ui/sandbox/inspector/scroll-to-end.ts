import { useEffect, useRef } from 'react';

/** For the content of a panel: scrolls the panel to its end whenever `content` changes. */
export function useScrollToEnd<Element extends HTMLElement>(content: unknown) {
  const ref = useRef<Element>(null);
  useEffect(() => {
    const panel = ref.current?.parentElement;
    panel?.scrollTo(0, panel.scrollHeight);
  }, [content]);
  return ref;
}
