import { isObject, type Json } from './json.ts';

export const LIMITS = { lineMegabytes: 128, importGigabytes: 4 };

const MAX_LINE_LENGTH = LIMITS.lineMegabytes * 2 ** 20;
const NEWLINE = 0x0a;
/** Matches the first line of pretty-printed JSON, which never looks like a line of JSON Lines. */
const OPENS_DOCUMENT = /^\s*(\[|\{\s*$|\{.{0,200}[[{,]\s*$)/;

/** A file that cannot be loaded. Its message says why. */
export class FileRejected extends Error {}

export interface RecordSink {
  /** Receives one record. `range` is missing if the record cannot be read again by itself. */
  record(record: Json, range?: { start: number; end: number }): void;
  broken(): void;
}

/** Each outermost `{…}` of a text: the items of an array, or objects that share a line. */
function* objectsIn(text: string): Generator<string> {
  let [depth, start, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (quoted) {
      if (character === '\\') index++;
      else if (character === '"') quoted = false;
    } else if (character === '"') quoted = depth > 0;
    else if (character === '{' && depth++ === 0) start = index;
    else if (character === '}' && depth > 0 && --depth === 0) yield text.slice(start, index + 1);
  }
  if (depth > 0) yield text.slice(start);
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readText(text: string, sink: RecordSink, range?: { start: number; end: number }): void {
  const whole = tryParse(text);
  if (isObject(whole)) return sink.record(whole, range);
  const pieces = [...objectsIn(text)].map(tryParse);
  if (pieces.length === 0 && whole === undefined && /[^\s\0]/.test(text)) sink.broken();
  for (const piece of pieces) {
    if (isObject(piece)) sink.record(piece);
    else sink.broken();
  }
}

function concatenate(pieces: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
  return whole;
}

/** Reads JSON Lines a chunk at a time, or a pretty-printed document as one long line. */
export async function readRecords(
  chunks: AsyncIterable<Uint8Array>,
  sink: RecordSink,
): Promise<void> {
  const decoder = new TextDecoder();
  let pending: Uint8Array[] = [];
  let [start, length] = [0, 0];
  let layout: 'lines' | 'document' | undefined;

  function hold(bytes: Uint8Array): void {
    if (start + length === 0 && bytes[0] === 0xff && bytes[1] === 0xfe)
      throw new FileRejected('is UTF-16. Save it as UTF-8');
    pending.push(bytes);
    length += bytes.length;
    if (length > MAX_LINE_LENGTH)
      throw new FileRejected(
        `has a line or a JSON document of over ${LIMITS.lineMegabytes} MB, which is the limit`,
      );
  }

  function endLine(last = false): void {
    const text = decoder.decode(pending.length === 1 ? pending[0] : concatenate(pending, length));
    if (!layout && text.trim()) layout = OPENS_DOCUMENT.test(text) ? 'document' : 'lines';
    if (layout === 'document' && !last) return;
    readText(text, sink, layout === 'lines' ? { start, end: start + length } : undefined);
    [pending, start, length] = [[], start + length, 0];
  }

  for await (const chunk of chunks) {
    let from = 0;
    while (layout !== 'document') {
      const end = chunk.indexOf(NEWLINE, from) + 1;
      if (end === 0) break;
      hold(chunk.subarray(from, end));
      endLine();
      from = end;
    }
    if (from < chunk.length) hold(chunk.subarray(from));
  }
  endLine(true);
}
