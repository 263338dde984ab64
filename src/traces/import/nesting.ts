import { callsIn } from '../../agent/messages.ts';
import { groupBy } from '../group.ts';
import type { TraceEvent } from '../trace.ts';

/** Puts each subagent's events after the call that started it, or last if that call is missing. */
export function nestSubagents(events: TraceEvent[]): TraceEvent[] {
  if (!events.some(({ agent }) => agent)) return events;
  const byAgent = groupBy(events, ({ agent }) => agent);
  const ordered: TraceEvent[] = [];
  const place = (agent: string | undefined) => {
    const own = byAgent.get(agent) ?? [];
    byAgent.delete(agent);
    for (const event of own) {
      ordered.push(event);
      if (event.type !== 'response' || byAgent.size === 0) continue;
      for (const { id } of callsIn(event.response)) place(id);
    }
  };
  place(undefined);
  for (const agent of [...byAgent.keys()]) place(agent);
  return ordered;
}
