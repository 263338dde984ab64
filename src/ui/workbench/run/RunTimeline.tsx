import { useMemo, useState } from 'react';
import type { Call } from '../../../agent/conversation.ts';
import type { Remark, TryItEvent } from '../../../course/workbench/try-it/events.ts';
import { Timeline, type Row } from '../../../traces/timeline.ts';
import type { Status } from '../../timeline/describe-call.ts';
import { TimelineRow } from '../../timeline/TimelineRow.tsx';
import { RemarkRow } from './RemarkRow.tsx';

/** The timeline's own rows, with each remark after the rows that came before it. */
function rowsOf(events: TryItEvent[]): (Row | Remark)[] {
  const timeline = new Timeline();
  const remarks = new Map<number, Remark[]>();
  for (const event of events) {
    const last = timeline.rows.length - 1;
    if (event.type === 'remark') remarks.set(last, [...(remarks.get(last) ?? []), event]);
    else timeline.add(event);
  }
  return timeline.rows.flatMap((row, index) => [row, ...(remarks.get(index) ?? [])]);
}

/** Only the requests can be seen from here, and they do not say whether a call really ran. */
function statusOf({ result }: Call, hasEnded: boolean): Status {
  if (!result) return { label: hasEnded ? 'never answered' : 'no result yet' };
  return result.failure ? { label: 'error', tone: 'deny' } : { label: 'answered' };
}

export function RunTimeline({ events, hasEnded }: { events: TryItEvent[]; hasEnded: boolean }) {
  const rows = useMemo(() => rowsOf(events), [events]);
  const [openId, setOpenId] = useState<string>();
  const toggle = (id: string) => setOpenId(id === openId ? undefined : id);

  return (
    <div role="log" aria-label="Timeline">
      {rows.map((row, index) => {
        if ('type' in row) return <RemarkRow key={index} remark={row} />;
        const call = row.kind === 'call' ? row.call : undefined;
        const isOpen = call !== undefined && call.id === openId;
        return (
          <TimelineRow
            key={index}
            row={row}
            open={isOpen}
            selected={isOpen}
            status={call && statusOf(call, hasEnded)}
            onSelect={toggle}
          />
        );
      })}
    </div>
  );
}
