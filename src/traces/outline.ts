// An outline is what the census needs of one session: its requests, its calls and its failures. It is
// plain data in columns, so one thread can make it and cheaply send it to another to be counted.
import type { ToolUseBlock } from '../agent/messages.ts';
import { isError, type ToolResult } from '../agent/result.ts';
import { Meter, tokensOf } from '../models/cost/meter.ts';
import { toText } from '../text/to-text.ts';
import { emptyTable, setCharges, type Charges, type ChargeTable } from './charge-table.ts';
import { dedicatedToolFor, type FindingKind } from './findings.ts';
import { SYNTHETIC_MODEL } from './import/usage.ts';
import { callsMadeIn, type Trace, type TraceEvent, type TraceFormat } from './trace.ts';

/** The requests that were made. Each has the same index in all three. */
export interface Requests {
  messageIds: (string | undefined)[];
  /** Whether it shows how large the main agent's context was. */
  areMain: boolean[];
  charges: ChargeTable;
}

/** The calls and their failures, in the order in which they happened. Each has one index in all four. */
export interface Steps {
  callIds: string[];
  /** The tool that was called, or undefined if the step is a failure. */
  tools: (string | undefined)[];
  messageIds: (string | undefined)[];
  findings: (FindingKind | undefined)[];
}

export interface Outline extends Pick<
  Trace,
  'format' | 'totals' | 'missingCalls' | 'missingTokens'
> {
  requests: Requests;
  steps: Steps;
  /** The estimated requests, if the session is a sandbox's run. */
  estimates?: Meter['requests'];
}

function chargesOf(event: TraceEvent, format: TraceFormat): Charges | undefined {
  const isInTotals = event.isInTotals ?? false;
  if (event.type === 'response') {
    const { usage, model, stop_reason } = event.response;
    const usages = event.usages ?? (usage ? [{ model, ...tokensOf(usage) }] : []);
    const shouldHaveUsage = format !== 'sandbox' && format !== 'hooks' && model !== SYNTHETIC_MODEL;
    if (usages.length === 0 && !shouldHaveUsage) return undefined;
    return { usages, finished: usages.length > 0 && Boolean(stop_reason), isInTotals };
  }
  // Only the sandbox's own live runs record what a summary cost.
  if (event.type === 'compaction' && event.usage) {
    const usages = [{ model: event.model ?? '', ...tokensOf(event.usage) }];
    return { usages, finished: true, isInTotals };
  }
  // A live request that was stopped or dropped is paid for, but its output is only an estimate.
  if (event.type === 'discarded') {
    const usages = [{ model: event.model, ...tokensOf(event.usage) }];
    return { usages, finished: !event.usage.estimated, isInTotals };
  }
  return undefined;
}

function findingOfFailure({ failure }: ToolResult): FindingKind | undefined {
  if (failure === 'interrupted') return undefined;
  return failure === 'denied' || failure === 'rejected' ? 'denials' : 'errors';
}

/** The files that each agent has read or written so far. */
type KnownFiles = Map<string | undefined, Set<string>>;

function findingOfCall(
  { name, input }: ToolUseBlock,
  agent: string | undefined,
  known: KnownFiles,
): FindingKind | undefined {
  const { file_path, command } = Object(input);
  if (name === 'Bash')
    return typeof command === 'string' && dedicatedToolFor(command) ? 'shellInstead' : undefined;

  const file = toText(file_path);
  const files = known.get(agent);
  if (name === 'Edit' || name === 'MultiEdit')
    return files?.has(file) ? 'readThenEdit' : 'unreadEdits';
  const isBareWrite = name === 'Write' && !files?.has(file);
  if (name === 'Read' || name === 'Write') known.set(agent, (files ?? new Set()).add(file));
  return isBareWrite ? 'bareWrites' : undefined;
}

export function outlineOf({ events, format, totals, missingCalls, missingTokens }: Trace): Outline {
  const requests: Requests = { messageIds: [], areMain: [], charges: emptyTable(events.length) };
  const steps: Steps = { callIds: [], tools: [], messageIds: [], findings: [] };
  function addStep(callId: string, finding?: FindingKind, tool?: string, messageId?: string): void {
    steps.callIds.push(callId);
    steps.tools.push(tool);
    steps.messageIds.push(messageId);
    steps.findings.push(finding);
  }

  const known: KnownFiles = new Map();
  for (const event of events) {
    const { agent, messageId } = event;
    const charges = chargesOf(event, format);
    if (charges) {
      requests.messageIds.push(messageId);
      requests.areMain.push(!agent && event.type !== 'discarded');
      setCharges(requests.charges, charges);
    }
    for (const call of callsMadeIn(event))
      addStep(call.id, findingOfCall(call, agent, known), call.name, messageId);
    if (event.type === 'result' && isError(event.result))
      addStep(event.callId, findingOfFailure(event.result));
  }
  const estimates = format === 'sandbox' ? new Meter(events).requests : undefined;
  return { format, totals, missingCalls, missingTokens, requests, steps, estimates };
}
