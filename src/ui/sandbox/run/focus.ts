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
      if (document.activeElement === document.body)
        sandbox?.querySelector<HTMLElement>('[data-step]')?.focus({ preventScroll: true });
    };
  }, [wanted]);
  return ref;
}
