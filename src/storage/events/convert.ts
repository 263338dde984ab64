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
  const { verdict, summary, reason, stages, stagesOf, parts, rule, grant } = decision;
  return {
    verdict,
    summary,
    reason,
    stages: stages.map(({ name, status, verdict, detail }) => ({ name, status, verdict, detail })),
    stagesOf,
    parts: parts.map(({ text, verdict, reason, rule }) => ({ text, verdict, reason, rule })),
    rule,
    grant: grant && { rules: grant.rules, mode: grant.mode, directory: grant.directory },
    held: decision.held,
    hookMayApprove: decision.hookMayApprove,
    caveats: decision.caveats,
  };
}

/** Every stored field is still one of the engine's, and those that it has gained are optional. */
function restoreDecision(stored: StoredDecision): Decision {
  return stored;
}
