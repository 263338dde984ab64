import { useEffect, useRef } from 'react';

/** Takes the focus on appearing, if the learner is in this sandbox, and hands it to Step on leaving. */
export function useTurnFocus<Element extends HTMLElement>(wanted = true) {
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
