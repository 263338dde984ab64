// A census counts what happened in some transcripts: which tools were called, which calls failed or
// were refused, and how many tokens were used. The traces page and the `census` command both show
// it.
import type { Bill, ToolUseBlock } from '../agent/messages.ts';
import { isError, type ToolResult } from '../agent/result.ts';
import { Meter, tokensOf } from '../models/cost/meter.ts';
import { dedicatedToolFor, FINDINGS, type FindingKind } from './findings.ts';
import { mergeUsages, promptSize, SYNTHETIC_MODEL } from './import/usage.ts';
import { costOfUsage, priceNameOf } from './pricing.ts';
import {
  callsMadeIn,
  type ModelUsage,
  type ResponseEvent,
  type Trace,
  type TraceEvent,
} from './trace.ts';

/**
 * The counts for one or more sessions. A null means that the value cannot be worked out from these
 * transcripts.
 */
export interface Census {
  toolCalls: Record<string, number>;
  /** Set if a subagent's file or a result's call is missing, so that there were more calls than these. */
  callsAreLowerBound: boolean;
  /** The ids of the calls behind each finding. */
  findings: Record<FindingKind, string[] | null>;
  readsPerEdit: number | null;
  /** The size of each of the main agent's requests. */
  context: number[] | null;
  tokens: { input: number; output: number; cacheRead: number; cacheWrite: number } | null;
  /** Set if some responses were logged before they were finished, or were not logged at all. */
  outputIsLowerBound: boolean;
  /** The cost of the requests to models whose price is known. */
  dollars: number | null;
  unpricedModels: string[];
  /** The estimated tokens of sandbox runs that had no real model. */
  estimate?: { input: number; output: number };
}

interface ResponseCharges {
  usages: ModelUsage[];
  /** Whether its final counts were logged. */
  finished: boolean;
  isInTotals?: boolean;
}

/** Adds sessions to a census. A call or response that appears in several is counted once. */
class Tally {
  readonly calls = new Map<string, number>();
  readonly found = new Map<FindingKind, string[]>();
  readonly responses = new Map<unknown, ResponseCharges>();
  readonly context: number[] = [];
  readonly #counted = new Set<string>();
  readonly #responseOfCall = new Map<string, string | undefined>();

  add(trace: Trace, index: number): void {
    // Each sandbox run numbers its calls from 1, so its ids are unique only within the run.
    const scope = trace.format === 'sandbox' || trace.format === 'hooks' ? `${index} ` : '';
    const known = new Set<string>();
    const keys = new Map<string, string>();
    for (const event of trace.events) {
      if (event.type === 'response') this.#response(event, trace);
      if (event.type === 'compaction') this.#compaction(event);
      if (event.type === 'discarded') this.#discarded(event);
      for (const call of callsMadeIn(event)) {
        const { key, isNew } = this.#identify(scope + call.id, event.messageId);
        if (key !== call.id) keys.set(call.id, key);
        this.#call(call, event.agent, known, isNew);
      }
      if (event.type !== 'result' || !isError(event.result)) continue;
      const key = keys.get(event.callId) ?? event.callId;
      if (this.#isNew(`result ${key}`)) this.#failure(event.callId, event.result);
    }
  }

  /** A call's id is its key, unless another response has used that id for a call of its own. */
  #identify(id: string, messageId: string | undefined): { key: string; isNew: boolean } {
    if (!this.#responseOfCall.has(id)) {
      this.#responseOfCall.set(id, messageId);
      return { key: id, isNew: true };
    }
    const first = this.#responseOfCall.get(id);
    if (!first || !messageId || first === messageId) return { key: id, isNew: false };
    const key = `${messageId} ${id}`;
    return { key, isNew: this.#isNew(key) };
  }

  #isNew(key: string): boolean {
    return this.#counted.size < this.#counted.add(key).size;
  }

  #note(kind: FindingKind, id: string): void {
    const ids = this.found.get(kind) ?? [];
    this.found.set(kind, ids);
    ids.push(id);
  }

  #response(event: ResponseEvent, { format }: Trace): void {
    const { usage, model, stop_reason } = event.response;
    const usages = event.usages ?? (usage ? [{ model, ...tokensOf(usage) }] : []);
    const [own] = usages;
    const shouldHaveUsage = format !== 'sandbox' && format !== 'hooks' && model !== SYNTHETIC_MODEL;
    if (!own && !shouldHaveUsage) return;
    const key = event.messageId ?? event;
    const known = this.responses.get(key);
    if (own && !known?.usages[0] && !event.agent) this.context.push(promptSize(own));
    this.responses.set(key, {
      usages: known ? mergeUsages(known.usages, usages) : usages,
      finished: Boolean(known?.finished || (own && stop_reason)),
      isInTotals: known?.isInTotals || event.isInTotals,
    });
  }

  /** Only the sandbox's own live runs record what a summary cost. */
  #compaction(event: Extract<TraceEvent, { type: 'compaction' }>): void {
    if (!event.usage) return;
    const usage = { model: event.model ?? '', ...tokensOf(event.usage) };
    if (!event.agent) this.context.push(promptSize(usage));
    this.responses.set(event, { usages: [usage], finished: true });
  }

  /** A live request that was stopped or dropped is paid for, but its output is only an estimate. */
  #discarded(bill: Bill): void {
    const usages = [{ model: bill.model, ...tokensOf(bill.usage) }];
    this.responses.set(bill, { usages, finished: !bill.usage.estimated });
  }

  #failure(id: string, { failure }: ToolResult): void {
    if (failure === 'denied' || failure === 'rejected') this.#note('denials', id);
    else if (failure !== 'interrupted') this.#note('errors', id);
  }

  /** `known` holds the files that each agent has read or written so far. */
  #call(
    { id, name, input }: ToolUseBlock,
    agent: string | undefined,
    known: Set<string>,
    counts: boolean,
  ): void {
    const { file_path, command } = Object(input);
    const file = `${agent} ${file_path}`;
    const seen = known.has(file);
    if (name === 'Read' || name === 'Write') known.add(file);
    if (!counts) return;
    this.calls.set(name, (this.calls.get(name) ?? 0) + 1);
    if (name === 'Edit' || name === 'MultiEdit')
      this.#note(seen ? 'readThenEdit' : 'unreadEdits', id);
    if (name === 'Write' && !seen) this.#note('bareWrites', id);
    if (name === 'Bash' && typeof command === 'string' && dedicatedToolFor(command))
      this.#note('shellInstead', id);
  }
}

const sum = <Item>(items: Item[], value: (item: Item) => number | undefined) =>
  items.reduce((total, item) => total + (value(item) ?? 0), 0);

function spendingOf(
  traces: Trace[],
  responses: ResponseCharges[],
): Pick<Census, 'tokens' | 'dollars' | 'unpricedModels'> {
  const totals = [
    ...new Map(traces.flatMap(({ totals }) => totals).map((it) => [it.id, it])).values(),
  ];
  const all = [...responses, ...totals].flatMap(({ usages }) => usages);
  const recordsUsage = traces.some(({ format }) => format === 'session' || format === 'stream');
  if (all.length === 0 && !recordsUsage) return { tokens: null, dollars: null, unpricedModels: [] };

  const toPrice = [...responses, ...totals.filter(({ dollars }) => dollars === undefined)].flatMap(
    ({ usages }) => usages,
  );
  const costs = toPrice.map(costOfUsage);
  const unpriced = toPrice.filter((_, index) => costs[index] === undefined);
  const dollars = sum(costs, (cost) => cost) + sum(totals, ({ dollars }) => dollars);
  return {
    tokens: {
      input: sum(all, ({ input }) => input),
      output: sum(all, ({ output }) => output),
      cacheRead: sum(all, ({ cacheRead }) => cacheRead),
      cacheWrite: sum(all, ({ cacheWrite5m = 0, cacheWrite1h = 0 }) => cacheWrite5m + cacheWrite1h),
    },
    dollars: unpriced.length > 0 && dollars === 0 ? null : dollars,
    unpricedModels: [...new Set(unpriced.map(priceNameOf))],
  };
}

export function censusOf(traces: Trace[]): Census {
  const tally = new Tally();
  traces.forEach((trace, index) => tally.add(trace, index));
  const { calls, found, context } = tally;
  const responses = [...tally.responses.values()].filter(({ isInTotals }) => !isInTotals);
  const spending = spendingOf(traces, responses);

  const onlyHooks = traces.length > 0 && traces.every(({ format }) => format === 'hooks');
  const idsOf = (kind: FindingKind) =>
    onlyHooks && (kind === 'errors' || kind === 'denials') ? null : (found.get(kind) ?? []);
  const edits = (calls.get('Edit') ?? 0) + (calls.get('MultiEdit') ?? 0);
  const callsAreLowerBound = traces.some(({ missingCalls }) => missingCalls > 0);
  const meters = spending.tokens
    ? []
    : traces.filter(({ format }) => format === 'sandbox').map(({ events }) => new Meter(events));
  const estimated = meters.flatMap(({ requests }) => requests);
  const sizes =
    context.length > 0
      ? context
      : estimated.filter(({ agent }) => !agent).map(({ input }) => input);
  const total = (kind: 'input' | 'output') => sum(estimated, (request) => request[kind]);

  return {
    toolCalls: Object.fromEntries([...calls].sort(([, a], [, b]) => b - a)),
    callsAreLowerBound,
    findings: Object.fromEntries(
      Object.keys(FINDINGS).map((kind) => [kind, idsOf(kind as FindingKind)]),
    ) as Census['findings'],
    readsPerEdit: edits > 0 ? (calls.get('Read') ?? 0) / edits : null,
    context: sizes.length > 0 ? sizes : null,
    ...spending,
    outputIsLowerBound:
      (spending.tokens !== null && responses.some(({ finished }) => !finished)) ||
      traces.some(
        ({ missingCalls, missingTokens, totals }) =>
          missingTokens || (missingCalls > 0 && totals.length === 0),
      ),
    ...(meters.length > 0 && { estimate: { input: total('input'), output: total('output') } }),
  };
}
