import { useEffect, type RefObject } from 'react';
import { wantsToSaveData } from '../connection.ts';
import type { SandboxStore } from './store.ts';

/**
 * Starts a sandbox's engine while the learner reads, so that the first step need not wait for the
 * download. The page's first sandbox starts at once, and the others when they are a screen away.
 */
export function useLoadAhead(store: SandboxStore, frame: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = frame.current;
    if (!element || wantsToSaveData()) return;
    if (element === document.querySelector('.sandbox')) return store.loadAhead();

    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && store.loadAhead(),
      { rootMargin: '100% 0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [store, frame]);
}
