// A census counts what happened in some transcripts: which tools were called, which calls failed or
// were refused, and how many tokens were used. The traces page and the `census` command both show
// it.
import { FINDINGS, type FindingKind } from './findings.ts';
import { outlineOf, type Call, type Outline } from './outline.ts';
import { Spending, type Spent } from './spending.ts';
import type { Trace, TraceFormat } from './trace.ts';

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

/**
 * Takes sessions one at a time. A call or response that appears in several is counted once, and only
 * what that needs is kept.
 */
export class Tally {
  readonly #calls = new Map<string, number>();
  readonly #found = new Map<FindingKind, string[]>();
  readonly #spending = new Spending();
  readonly #estimates: NonNullable<Outline['estimates']>[] = [];
  readonly #formats = new Set<TraceFormat>();
  readonly #counted = new Set<string>();
  readonly #responseOfCall = new Map<string, string | undefined>();
  #sessions = 0;
  #missesCalls = false;
  #missesTokens = false;

  add(outline: Outline): void {
    const { format, missingCalls, missingTokens, totals, estimates } = outline;
    this.#addSteps(outline);
    this.#spending.add(outline);
    this.#formats.add(format);
    this.#sessions++;
    this.#missesCalls ||= missingCalls > 0;
    this.#missesTokens ||= missingTokens || (missingCalls > 0 && totals.length === 0);
    if (estimates) this.#estimates.push(estimates);
  }

  census(): Census {
    const calls = this.#calls;
    const edits = (calls.get('Edit') ?? 0) + (calls.get('MultiEdit') ?? 0);
    const spent = this.#spending.sum();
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
      outputIsLowerBound:
        (spent.tokens !== null && this.#spending.hasUnfinished) || this.#missesTokens,
      ...(estimatedRuns.length > 0 && {
        estimate: { input: total('input'), output: total('output') },
      }),
    };
  }

  #addSteps({ format, steps }: Outline): void {
    // Each sandbox run numbers its calls from 1, so its ids are unique only within the run.
    const scope = format === 'sandbox' || format === 'hooks' ? `${this.#sessions} ` : '';
    const keys = new Map<string, string>();
    for (const step of steps) {
      if ('callId' in step) {
        const { callId, finding } = step;
        if (this.#isNew(`result ${keys.get(callId) ?? callId}`)) this.#note(finding, callId);
      } else {
        const { key, isNew } = this.#identify(scope + step.id, step.messageId);
        if (key !== step.id) keys.set(step.id, key);
        if (isNew) this.#count(step);
      }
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

  #count({ id, name, finding }: Call): void {
    this.#calls.set(name, (this.#calls.get(name) ?? 0) + 1);
    this.#note(finding, id);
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
