import { useEffect, useRef } from 'react';

/** Whether the learner is working in the panel that holds this element, and not in the editor. */
export const panelHasFocus = (element: Element | null) =>
  element?.closest('[role="tabpanel"]')?.contains(document.activeElement) ?? false;

/** Moves the focus to the task's button, which is the one control that is always there. */
export function focusTaskButton(from: Element): void {
  const button = from.closest('.try-it')?.querySelector<HTMLElement>('.task-form button');
  button?.focus({ preventScroll: true });
}

/**
 * Keeps the end of the run in view whenever any of `news` changes. The page itself moves only if
 * the focus is in the panel, so it stays still while the learner reads or types elsewhere.
 */
export function useFollow(...news: unknown[]) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const panel = root.current?.parentElement;
    const form = root.current?.querySelector('.task-form');
    if (!panel || !form) return;
    if (panelHasFocus(form)) form.scrollIntoView({ block: 'nearest' });
    else panel.scrollTo(0, panel.scrollHeight);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The caller says what counts as news.
  }, news);
  return root;
}
