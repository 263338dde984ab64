import type { Virtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';

type List = Virtualizer<HTMLDivElement, Element>;

const isDrawn = (list: List, position: number) =>
  list.getVirtualItems().some(({ index }) => index === position);

/**
 * Scrolls to the cursor when it moves, or when a filter puts another row under it. A jump to rows
 * that are not drawn yet can only guess their heights, so it is made again once they are.
 */
export function useCursorInView(list: List, position: number, row: number | undefined): void {
  const isJumping = useRef(false);
  const hasArrived = isDrawn(list, position);

  useEffect(() => {
    if (position < 0) return;
    isJumping.current = !isDrawn(list, position);
    list.scrollToIndex(position, { align: isJumping.current ? 'center' : 'auto' });
  }, [list, position, row]);

  useEffect(() => {
    if (!hasArrived || !isJumping.current) return;
    isJumping.current = false;
    list.scrollToIndex(position, { align: 'center' });
  }, [list, position, hasArrived]);
}
