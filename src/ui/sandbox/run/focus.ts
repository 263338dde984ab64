import { useEffect, useRef } from 'react';

/**
 * Focuses an element when it appears, if the focus is in this sandbox. When the element goes away,
 * the focus moves to the Step button.
 */
export function useAutoFocus<Element extends HTMLElement>(wanted = true) {
  const ref = useRef<Element>(null);
  useEffect(() => {
    const sandbox = ref.current?.closest('.sandbox');
    if (!wanted) return undefined;
    const { activeElement } = document;
    if (sandbox?.contains(activeElement) && !activeElement?.closest('.inspector'))
      ref.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement !== document.body) return;
      // Each layout has a Step button, and only the one that is shown takes the focus.
      for (const step of sandbox?.querySelectorAll<HTMLElement>('[data-step]') ?? [])
        step.focus({ preventScroll: true });
    };
  }, [wanted]);
  return ref;
}
