import { useEffect, type RefObject } from 'react';

/** The pixels that are left between a growing sandbox and the bottom of the screen. */
const BOTTOM_GAP = 12;

/**
 * Lets the sandbox grow with its content, within two limits that its style sheet applies.
 *
 * `--tallest` is the greatest height that it has had, so that it never shrinks during a run.
 * `--room` is the space down to the bottom of the screen. If the sandbox grew past that, the page
 * would have to scroll to show the latest result, and Step would move from under the pointer.
 */
export function useGrowth(frame: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const sandbox = frame.current;
    if (!sandbox) return undefined;
    const { style } = sandbox;
    const raise = (name: string, pixels: number) => {
      const before = parseFloat(style.getPropertyValue(name)) || 0;
      if (pixels > before && !document.fullscreenElement) style.setProperty(name, `${pixels}px`);
    };
    const measureRoom = () => {
      const { top, height } = sandbox.getBoundingClientRect();
      raise('--room', Math.max(height, innerHeight - Math.max(top, 0) - BOTTOM_GAP));
    };
    const forget = () => ['--tallest', '--room'].forEach((name) => style.removeProperty(name));

    const observer = new ResizeObserver(() => {
      // The hints give their space back when they are closed.
      if (!sandbox.querySelector('.goals-help'))
        raise('--tallest', sandbox.getBoundingClientRect().height);
    });
    observer.observe(sandbox);
    const mounted = new AbortController();
    const options = { signal: mounted.signal, capture: true, passive: true };
    sandbox.addEventListener('click', measureRoom, options);
    addEventListener('scroll', () => style.getPropertyValue('--room') && measureRoom(), options);
    addEventListener('resize', forget, options);
    return () => {
      observer.disconnect();
      mounted.abort();
    };
  }, [frame]);
}
