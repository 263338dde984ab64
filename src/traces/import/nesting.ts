import { groupBy } from '../group.ts';
import type { TraceEvent } from '../trace.ts';

/** Puts each subagent's events after the call that started it, or last if that call is missing. */
export function nestSubagents(events: TraceEvent[]): TraceEvent[] {
  const nested = events.filter(({ agent }) => agent);
  if (nested.length === 0) return events;
  const byAgent = groupBy(nested, ({ agent }) => agent);
  byAgent.set(
    undefined,
    events.filter(({ agent }) => !agent),
  );
  const ordered: TraceEvent[] = [];
  const place = (agent: string | undefined) => {
    const own = byAgent.get(agent);
    if (!own) return;
    byAgent.delete(agent);
    for (const event of own) {
      ordered.push(event);
      if (event.type !== 'response' || byAgent.size === 0) continue;
      for (const block of event.response.content) if (block.type === 'tool_use') place(block.id);
    }
  };
  place(undefined);
  for (const agent of [...byAgent.keys()]) place(agent);
  return ordered;
}
