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

export interface CallLog extends Pick<Trace, 'format' | 'root' | 'missingCalls'> {
  /** A subagent's calls are among these. */
  calls: LoggedCall[];
  /** The ids of the calls that a person said no to. A denial by a rule or a hook is not one. */
  rejected: string[];
}

function idRejectedBy(event: TraceEvent): string | undefined {
  if (event.type === 'answer' && event.answer.choice === 'no') return event.callId;
  return event.type === 'result' && event.result.failure === 'rejected' ? event.callId : undefined;
}

export function callLogOf({ events, format, root, missingCalls }: Trace): CallLog {
  const calls: LoggedCall[] = [];
  for (const event of events) {
    const { messageId, cwd } = event;
    for (const { id, name, input } of callsMadeIn(event))
      calls.push({ id, name, input, messageId, cwd });
  }
  const rejected = events.map(idRejectedBy).filter((id) => id !== undefined);
  return { format, root: root || undefined, missingCalls, calls, rejected };
}
