import type { RunEvent } from '../agent/events.ts';
import type { Tokens } from '../models/cost/prices.ts';

/** Where a line lies: which of the imported files, and which bytes. */
export interface ByteRange {
  file: number;
  start: number;
  end: number;
}

export interface Charge extends Tokens {
  model: string;
}

export type TraceEvent = RunEvent & {
  /** Set if the event holds only a preview. These lines have the rest. */
  ranges?: ByteRange[];
  /** For a response: the id that every copy of it shares. */
  messageId?: string;
  /** For a response: its usage, and then that of any advisor. */
  charges?: Charge[];
};

export type TraceFormat = 'session' | 'stream' | 'hooks' | 'messages' | 'sandbox';

/** One session, whatever it was read from. */
export interface Trace {
  name: string;
  title: string;
  format: TraceFormat;
  /** For a sandbox's run: who was the model. */
  driver?: string;
  root?: string;
  events: TraceEvent[];
  /** A closing line's totals, which replace the sum of the responses. */
  totals?: { charges: Charge[]; dollars?: number };
  /** Calls of subagents whose files were not among those loaded. */
  missingCalls: number;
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
  /** Lines that are not JSON, such as a cut-off last one. */
  broken: number;
  /** By type, lines that are JSON of a kind that is not understood. */
  unknown: Map<string, number>;
}

export interface ImportResult {
  traces: Trace[];
  skipped: Skipped;
  /** The files that were not loaded, and why. */
  refused: { name: string; why: string }[];
}
