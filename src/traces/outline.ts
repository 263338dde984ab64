// An outline is what the census needs of one session: its requests, its calls and its failures. It is
// small, plain data, so one thread can make it and another can count it.
import type { ToolUseBlock } from '../agent/messages.ts';
import { isError } from '../agent/result.ts';
import { Meter, tokensOf } from '../models/cost/meter.ts';
import { dedicatedToolFor, type FindingKind } from './findings.ts';
import { SYNTHETIC_MODEL } from './import/usage.ts';
import {
  callsMadeIn,
  type ModelUsage,
  type Trace,
  type TraceEvent,
  type TraceFormat,
} from './trace.ts';

export interface Charges {
  usages: ModelUsage[];
  /** Whether the request's final counts were logged. */
  finished: boolean;
  isInTotals?: boolean;
}

export interface Request extends Charges {
  messageId?: string;
  /** Whether it shows how large the main agent's context was. */
  isMain: boolean;
}

export interface Call {
  id: string;
  name: string;
  messageId?: string;
  finding?: FindingKind;
}

export interface Failure {
  callId: string;
  /** An interruption is neither an error nor a denial. */
  finding?: FindingKind;
}

export interface Outline extends Pick<
  Trace,
  'format' | 'totals' | 'missingCalls' | 'missingTokens'
> {
  requests: Request[];
  /** The calls and their failures, in the order in which they happened. */
  steps: (Call | Failure)[];
  /** The estimated requests, if the session is a sandbox's run. */
  estimates?: Meter['requests'];
}

function requestIn(event: TraceEvent, format: TraceFormat): Request | undefined {
  const isMain = !event.agent;
  if (event.type === 'response') {
    const { usage, model, stop_reason } = event.response;
    const usages = event.usages ?? (usage ? [{ model, ...tokensOf(usage) }] : []);
    const shouldHaveUsage = format !== 'sandbox' && format !== 'hooks' && model !== SYNTHETIC_MODEL;
    if (usages.length === 0 && !shouldHaveUsage) return undefined;
    const { messageId, isInTotals } = event;
    const finished = usages.length > 0 && Boolean(stop_reason);
    return { messageId, usages, finished, isInTotals, isMain };
  }
  // Only the sandbox's own live runs record what a summary cost.
  if (event.type === 'compaction' && event.usage) {
    const usages = [{ model: event.model ?? '', ...tokensOf(event.usage) }];
    return { usages, finished: true, isMain };
  }
  // A live request that was stopped or dropped is paid for, but its output is only an estimate.
  if (event.type === 'discarded') {
    const usages = [{ model: event.model, ...tokensOf(event.usage) }];
    return { usages, finished: !event.usage.estimated, isMain: false };
  }
  return undefined;
}

function failureIn(event: TraceEvent): Failure | undefined {
  if (event.type !== 'result' || !isError(event.result)) return undefined;
  const { callId, result } = event;
  if (result.failure === 'interrupted') return { callId };
  const isDenial = result.failure === 'denied' || result.failure === 'rejected';
  return { callId, finding: isDenial ? 'denials' : 'errors' };
}

/** `known` holds the files that each agent has read or written so far. */
function findingOf(
  { name, input }: ToolUseBlock,
  agent: string | undefined,
  known: Set<string>,
): FindingKind | undefined {
  const { file_path, command } = Object(input);
  if (name === 'Bash')
    return typeof command === 'string' && dedicatedToolFor(command) ? 'shellInstead' : undefined;

  const file = `${agent} ${file_path}`;
  if (name === 'Edit' || name === 'MultiEdit')
    return known.has(file) ? 'readThenEdit' : 'unreadEdits';
  const isBareWrite = name === 'Write' && !known.has(file);
  if (name === 'Read' || name === 'Write') known.add(file);
  return isBareWrite ? 'bareWrites' : undefined;
}

export function outlineOf({ events, format, totals, missingCalls, missingTokens }: Trace): Outline {
  const requests: Request[] = [];
  const steps: Outline['steps'] = [];
  const known = new Set<string>();
  for (const event of events) {
    const request = requestIn(event, format);
    if (request) requests.push(request);
    for (const call of callsMadeIn(event)) {
      const finding = findingOf(call, event.agent, known);
      steps.push({ id: call.id, name: call.name, messageId: event.messageId, finding });
    }
    const failure = failureIn(event);
    if (failure) steps.push(failure);
  }
  const estimates = format === 'sandbox' ? new Meter(events).requests : undefined;
  return { format, totals, missingCalls, missingTokens, requests, steps, estimates };
}
