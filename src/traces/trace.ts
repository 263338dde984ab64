import type { RunEvent } from '../agent/events.ts';
import { callsIn, type ToolUseBlock } from '../agent/messages.ts';
import type { Tokens } from '../models/cost/prices.ts';

/** Locates a line: which of the imported files it is in, and at which bytes. */
export interface ByteRange {
  file: number;
  start: number;
  end: number;
}

export interface ModelUsage extends Tokens {
  model: string;
  /** Set if the request ran in fast mode, which costs more. */
  fast?: boolean;
}

export type TraceEvent = RunEvent & {
  /**
   * The lines from which the event's whole text can be read again. It is set if the text may have
   * been shortened.
   */
  ranges?: ByteRange[];
  /** The directory that a response's calls were made from, if it is not the trace's `root`. */
  cwd?: string;
  /** A response's id. Copies of the same response in other files share it. */
  messageId?: string;
  /** A response's token usage, followed by that of any advisor model. */
  usages?: ModelUsage[];
  /** Set on a response whose usage is included in one of its trace's totals. */
  isInTotals?: true;
  /** Set on a call that is not in the file, and is known only from its result. */
  isPlaceholder?: true;
};

export type ResponseEvent = Extract<TraceEvent, { type: 'response' }>;

export function callsMadeIn(event: TraceEvent): ToolUseBlock[] {
  if (event.type === 'response') return callsIn(event.response);
  return event.type === 'call' && !event.isPlaceholder ? [event.call] : [];
}

export type TraceFormat = 'session' | 'stream' | 'hooks' | 'messages' | 'sandbox';

/** What a run reported having used. It is counted in place of the sum over its responses. */
export interface Totals {
  /** Copies of the same totals in other files share it. */
  id: string;
  usages: ModelUsage[];
  dollars?: number;
}

/** One session, whatever it was read from. */
export interface Trace {
  name: string;
  title: string;
  format: TraceFormat;
  /** What played the model, if this is a sandbox's run. */
  driver?: string;
  root?: string;
  events: TraceEvent[];
  /** The totals of each run in a stream-json log. */
  totals: Totals[];
  /** How many calls were made by subagents whose files were not loaded, or have only a result. */
  missingCalls: number;
  /** Set if a response's token counts were missing or could not be read. */
  missingTokens?: boolean;
}

/** Reads the sandbox's own saved runs. Storage owns that format, so the importer is handed this. */
export interface SavedRunReader {
  isHeader(record: Record<string, unknown>): boolean;
  /** Throws a `FileRejected` if this release cannot read the header's version. */
  readHeader(record: Record<string, unknown>): Pick<Trace, 'title' | 'driver' | 'root'>;
  /** Returns undefined if the record is not a valid event. */
  readEvent(record: Record<string, unknown>): RunEvent | undefined;
}

export interface Skipped {
  /** How many lines were not JSON, such as a last line that was cut off. */
  broken: number;
  /** Where the first of those is, as in "line 3 of a.jsonl". */
  firstBroken?: string;
  /** How many lines were valid JSON but not understood, by their type. */
  unknown: Map<string, number>;
}

/** What an import left out. */
export interface ImportReport {
  skipped: Skipped;
  /** The files that were not loaded, and why. */
  refused: { name: string; why: string }[];
  /** Says what else was left out or had to be guessed, in whole sentences. */
  warnings: string[];
}

export interface ImportResult extends ImportReport {
  traces: Trace[];
}
