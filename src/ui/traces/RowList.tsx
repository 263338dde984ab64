import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useRef } from 'react';
import { recordedStatusOf } from '../timeline/describe-call.ts';
import { TimelineRow } from '../timeline/TimelineRow.tsx';
import type { OpenTrace } from './store.ts';
import { useCursorInView } from './use-cursor-in-view.ts';

interface Props {
  trace: OpenTrace;
  /** The indexes of the rows to show. */
  shown: readonly number[];
  position: number;
  isSearching?: boolean;
  onChoose(index: number): void;
}

/** Draws only the rows in view, so that a long session scrolls as smoothly as a short one. */
export function RowList({
  trace: { rows, session },
  shown,
  position,
  isSearching,
  onChoose,
}: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing that it returns is memoised
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    // Heights are remembered by key. Without this they would stay with a position in the list, and
    // be wrong for the row that a filter moves there.
    getItemKey: useCallback((place: number) => shown[place] ?? 0, [shown]),
    estimateSize: () => 56,
    overscan: 4,
    paddingStart: 12,
    useFlushSync: false,
  });
  useCursorInView(list, position, shown[position]);

  return (
    <div className="replay-list" ref={scroller} tabIndex={0} role="group" aria-label="Timeline">
      {shown.length === 0 && (
        <p className="muted padded">
          {isSearching ? 'Nothing has been found yet.' : 'No step matches.'}
        </p>
      )}
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index: place, start }) => {
          const index = shown[place] ?? 0;
          const row = rows[index];
          return (
            <div
              key={index}
              data-index={place}
              data-current={place === position || undefined}
              ref={list.measureElement}
              style={{ transform: `translateY(${start}px)` }}
              onClick={() => onChoose(index)}
            >
              {row && (
                <TimelineRow
                  row={row}
                  root={session.root}
                  status={row.kind === 'call' ? recordedStatusOf(row.call) : undefined}
                  onSelect={() => onChoose(index)}
                />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
