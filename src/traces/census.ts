// A census counts what happened in some transcripts: which tools were called, which calls failed or
// were refused, and how many tokens were used. The traces page and the `census` command both show
// it.
import { FINDINGS, type FindingKind } from './findings.ts';
import { IdIndex } from './id-index.ts';
import { outlineOf, type Outline } from './outline.ts';
import { Spending, type Spent } from './spending.ts';
import type { Trace, TraceFormat } from './trace.ts';
import { withRoom } from './with-room.ts';

/**
 * The counts for one or more sessions. A null means that the value cannot be worked out from these
 * transcripts.
 */
export interface Census extends Spent {
  toolCalls: Record<string, number>;
  /** Set if a subagent's file or a result's call is missing, so that there were more calls than these. */
  callsAreLowerBound: boolean;
  /** The ids of the calls behind each finding. */
  findings: Record<FindingKind, string[] | null>;
  readsPerEdit: number | null;
  /** The size of each of the main agent's requests. */
  context: number[] | null;
  /** Set if some responses were logged before they were finished, or were not logged at all. */
  outputIsLowerBound: boolean;
  /** The estimated tokens of sandbox runs that had no real model. */
  estimate?: { input: number; output: number };
}

/** Stands for a response that has no id. */
const NO_RESPONSE = -1;

/**
 * Takes sessions one at a time. A call or response that appears in several is counted once, and only
 * what that needs is kept.
 */
export class Tally {
  readonly #calls = new Map<string, number>();
  readonly #found = new Map<FindingKind, string[]>();
  readonly #messageIds: IdIndex;
  readonly #spending: Spending;
  readonly #estimates: NonNullable<Outline['estimates']>[] = [];
  readonly #formats = new Set<TraceFormat>();
  readonly #callIds = new IdIndex();
  /** The number of the response that first made each call, by the call's number. */
  readonly #responseOfCall: number[] = [];
  readonly #reusedCalls = new IdIndex();
  /** Holds 1 at the number of each call whose failure has been counted. */
  #failed = new Uint8Array(0);
  #sessions = 0;
  #missesCalls = false;
  #missesTokens = false;

  /** `messageIds` numbers the responses. It can be shared, so that their ids are held only once. */
  constructor(messageIds = new IdIndex()) {
    this.#messageIds = messageIds;
    this.#spending = new Spending(messageIds);
  }

  add(outline: Outline): void {
    const { format, missingCalls, missingTokens, totals, estimates } = outline;
    this.#spending.add(outline);
    this.#addSteps(outline);
    this.#formats.add(format);
    this.#sessions++;
    this.#missesCalls ||= missingCalls > 0;
    this.#missesTokens ||= missingTokens || (missingCalls > 0 && totals.length === 0);
    if (estimates) this.#estimates.push(estimates);
  }

  census(): Census {
    const calls = this.#calls;
    const edits = (calls.get('Edit') ?? 0) + (calls.get('MultiEdit') ?? 0);
    const { hasUnfinished, ...spent } = this.#spending.sum();
    const estimatedRuns = spent.tokens ? [] : this.#estimates;
    const estimated = estimatedRuns.flat();
    const total = (kind: 'input' | 'output') => estimated.reduce((sum, it) => sum + it[kind], 0);
    const { context } = this.#spending;
    const sizes =
      context.length > 0
        ? context
        : estimated.filter(({ agent }) => !agent).map(({ input }) => input);

    return {
      toolCalls: Object.fromEntries([...calls].sort(([, a], [, b]) => b - a)),
      callsAreLowerBound: this.#missesCalls,
      findings: this.#findings(),
      readsPerEdit: edits > 0 ? (calls.get('Read') ?? 0) / edits : null,
      context: sizes.length > 0 ? sizes : null,
      ...spent,
      outputIsLowerBound: hasUnfinished || this.#missesTokens,
      ...(estimatedRuns.length > 0 && {
        estimate: { input: total('input'), output: total('output') },
      }),
    };
  }

  #addSteps({ format, steps }: Outline): void {
    // Each sandbox run numbers its calls from 1, so its ids are unique only within the run.
    const scope = format === 'sandbox' || format === 'hooks' ? `${this.#sessions} ` : '';
    const keys = new Map<string, string>();
    steps.callIds.forEach((id, index) => {
      const tool = steps.tools[index];
      const finding = steps.findings[index];
      if (tool === undefined) {
        if (this.#isNewFailure(keys.get(id) ?? id)) this.#note(finding, id);
        return;
      }
      const { key, isNew } = this.#identify(scope + id, steps.messageIds[index]);
      if (key !== id) keys.set(id, key);
      if (!isNew) return;
      this.#calls.set(tool, (this.#calls.get(tool) ?? 0) + 1);
      this.#note(finding, id);
    });
  }

  /** A call's id is its key, unless another response has used that id for a call of its own. */
  #identify(id: string, messageId: string | undefined): { key: string; isNew: boolean } {
    const response = messageId ? this.#messageIds.numberOf(messageId) : NO_RESPONSE;
    const call = this.#callIds.numberOf(id);
    const first = this.#responseOfCall[call];
    if (first === undefined) {
      this.#responseOfCall[call] = response;
      return { key: id, isNew: true };
    }
    if (first === response || first === NO_RESPONSE || response === NO_RESPONSE)
      return { key: id, isNew: false };
    const key = `${messageId} ${id}`;
    return { key, isNew: this.#reusedCalls.add(key) };
  }

  #isNewFailure(key: string): boolean {
    const call = this.#callIds.numberOf(key);
    this.#failed = withRoom(this.#failed, call + 1);
    if (this.#failed[call]) return false;
    this.#failed[call] = 1;
    return true;
  }

  #note(kind: FindingKind | undefined, id: string): void {
    if (kind && !this.#found.get(kind)?.push(id)) this.#found.set(kind, [id]);
  }

  #findings(): Census['findings'] {
    const onlyHooks = this.#formats.size === 1 && this.#formats.has('hooks');
    const idsOf = (kind: FindingKind) =>
      onlyHooks && (kind === 'errors' || kind === 'denials') ? null : (this.#found.get(kind) ?? []);
    return Object.fromEntries(
      Object.keys(FINDINGS).map((kind) => [kind, idsOf(kind as FindingKind)]),
    ) as Census['findings'];
  }
}

export function censusOf(traces: Trace[]): Census {
  const tally = new Tally();
  for (const trace of traces) tally.add(outlineOf(trace));
  return tally.census();
}
