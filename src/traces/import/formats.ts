// Tells which format a record is in, and chooses the reader for that format.
import type { ByteRange, SavedRunReader, TraceFormat } from '../trace.ts';
import type { TraceBuilder } from './builder.ts';
import { ClaudeCodeReader, isClaudeCodeLine } from './claude-code.ts';
import { HookLogReader, hookPayload } from './hook-log.ts';
import type { Json } from './json.ts';
import { messagesIn, MessagesReader } from './messages-api.ts';

/** Tells apart the formats that other programs write. */
export function logFormatOf(record: Json): TraceFormat | undefined {
  if (isClaudeCodeLine(record)) return 'session';
  if (messagesIn(record).length > 0) return 'messages';
  return hookPayload(record) && 'hooks';
}

/** An exported run whose first line was cut off has no header, but its events can still be read. */
export const isSavedRun = (record: Json, savedRuns: SavedRunReader) =>
  savedRuns.isHeader(record) || savedRuns.readEvent(record) !== undefined;

/** Reads one record, and returns false if it does not understand it. */
export type Reader = (record: Json, range?: ByteRange) => boolean;

export function logReaderFor(format: TraceFormat, builder: TraceBuilder): Reader {
  if (format === 'messages') {
    const reader = new MessagesReader(builder);
    return (record) => (reader.read(record), messagesIn(record).length > 0);
  }
  if (format === 'hooks') {
    const reader = new HookLogReader(builder);
    return (record, range) => {
      const payload = hookPayload(record);
      if (payload) reader.read(payload, range);
      return payload !== undefined;
    };
  }
  const reader = new ClaudeCodeReader(builder);
  return (record, range) => reader.read(record, range);
}

export function readSavedRun(
  record: Json,
  { trace }: TraceBuilder,
  savedRuns: SavedRunReader,
): boolean {
  if (savedRuns.isHeader(record)) {
    Object.assign(trace, savedRuns.readHeader(record));
    return true;
  }
  const event = savedRuns.readEvent(record);
  if (event) trace.events.push(event);
  return event !== undefined;
}
