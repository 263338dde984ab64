// Translates events between the engine's types and the stored ones. Every event that is saved or
// loaded passes through here, so this is the one place to change when the engine's types do.
import type { RunEvent } from '../../agent/events.ts';
import type { Decision } from '../../permissions/decision.ts';
import type { SameShape } from '../same-shape.ts';
import type { StoredDecision, StoredEvent } from './schema.ts';

// Events other than decisions are stored in the shape that the engine uses. If that stops being
// true, this line fails to compile, and the event that changed needs a translation below.
type WithoutDecisions<Event> = Exclude<Event, { type: 'decision' }>;
true satisfies SameShape<WithoutDecisions<RunEvent>, WithoutDecisions<StoredEvent>>;

export function storeEvent(event: RunEvent): StoredEvent {
  return event.type === 'decision' ? { ...event, decision: storeDecision(event.decision) } : event;
}

export function restoreEvent(event: StoredEvent): RunEvent {
  return event.type === 'decision'
    ? { ...event, decision: restoreDecision(event.decision) }
    : event;
}

function storeDecision(decision: Decision): StoredDecision {
  const { verdict, summary, stages, parts, rule, grant, held, caveats } = decision;
  return {
    verdict,
    summary,
    stages: stages.map(({ name, status, detail }) => ({ name, status, detail })),
    parts: parts.map(({ text, verdict, reason, rule }) => ({ text, verdict, reason, rule })),
    rule,
    grant: grant && { rules: grant.rules, mode: grant.mode, directory: grant.directory },
    held,
    caveats,
  };
}

function restoreDecision(stored: StoredDecision): Decision {
  const { verdict, summary, stages, parts, rule, grant, held, caveats } = stored;
  return { verdict, summary, stages, parts, rule, grant, held, caveats };
}
