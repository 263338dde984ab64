// A call log is what permission rules need of one session: its calls, where each was made, and which
// ones a person rejected. It is plain data, so one thread can make it and another can judge it.
import { callsMadeIn, type Trace, type TraceEvent } from './trace.ts';

export interface LoggedCall {
  id: string;
  name: string;
  input: unknown;
  messageId?: string;
  /** The directory that it was made from, if that is not the session's `root`. */
  cwd?: string;
}

export interface CallLog extends Pick<Trace, 'format' | 'root'> {
  /** A subagent's calls are among these. */
  calls: LoggedCall[];
  /** The ids of the calls that a person said no to. A denial by a rule or a hook is not one. */
  rejected: string[];
  /** The subagents that were started, and those whose lines were found, by the starting call's id. */
  subagents: { started: string[]; present: string[] };
  resultsWithoutCall: number;
}

function idRejectedBy(event: TraceEvent): string | undefined {
  if (event.type === 'answer' && event.answer.choice === 'no') return event.callId;
  return event.type === 'result' && event.result.failure === 'rejected' ? event.callId : undefined;
}

function subagentsOf({ events, format }: Trace, calls: LoggedCall[]): CallLog['subagents'] {
  const ids = new Set(calls.filter(({ name }) => /^(Agent|Task)$/.test(name)).map(({ id }) => id));
  // A hook log has a subagent's calls, but does not say whose they are.
  if (ids.size === 0 || format === 'hooks') return { started: [], present: [] };
  return {
    started: events.flatMap((event) =>
      event.type === 'result' && ids.has(event.callId) && !event.result.failure ? event.callId : [],
    ),
    present: [...new Set(events.flatMap(({ agent }) => agent ?? []))],
  };
}

export function callLogOf(trace: Trace): CallLog {
  const { events, format, root } = trace;
  const calls: LoggedCall[] = [];
  for (const event of events) {
    const { messageId, cwd } = event;
    for (const { id, name, input } of callsMadeIn(event))
      calls.push({ id, name, input, messageId, cwd });
  }
  return {
    format,
    root: root || undefined,
    calls,
    rejected: events.map(idRejectedBy).filter((id) => id !== undefined),
    subagents: subagentsOf(trace, calls),
    resultsWithoutCall: events.filter(({ isPlaceholder }) => isPlaceholder).length,
  };
}
