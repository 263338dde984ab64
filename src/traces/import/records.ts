// Splits a file's bytes into JSON records. JSON Lines are read a chunk at a time, so a file can be
// larger than memory. A pretty-printed document is read whole.
import type { Json } from './json.ts';
import { parseRecord, recoverRecords } from './recover.ts';

export const LIMITS = { lineMegabytes: 128, importGigabytes: 4 };

const MAX_LINE_LENGTH = LIMITS.lineMegabytes * 2 ** 20;
const NEWLINE = 0x0a;
const OPENS_DOCUMENT = /^\s*(\[|\{\s*$|\{.{0,200}[[{,]\s*$)/;
const CONTINUES_DOCUMENT = /^\s*[\]},]/;
/** Files that are not UTF-8 text, by their first two bytes. */
const SIGNATURES = new Map([
  [0xfffe, 'is UTF-16. Save it as UTF-8'],
  [0xfeff, 'is UTF-16. Save it as UTF-8'],
  [0x1f8b, 'is compressed with gzip. Unpack it first'],
]);

/** A file that cannot be loaded. Its message says why. */
export class FileRejected extends Error {}

/** Where some text is in its file. A pretty-printed document has neither of these. */
export interface Position {
  lineNumber?: number;
  /** It is missing if the record cannot be read again by itself. */
  bytes?: { start: number; end: number };
}

export interface RecordSink {
  record(record: Json, position: Position): void;
  broken(position: Position): void;
}

function readText(text: string, position: Position, sink: RecordSink): void {
  const whole = parseRecord(text);
  if (whole) return sink.record(whole, position);
  const { records, isBroken } = recoverRecords(text);
  const { lineNumber } = position;
  for (const record of records) sink.record(record, { lineNumber });
  if (isBroken) sink.broken({ lineNumber });
}

const looksLikeRecord = (line: string) => /^\s*\{/.test(line) && line.trimEnd().endsWith('}');

/**
 * Tells JSON Lines from a document by the first three lines. The first is not enough, because a
 * record that was cut off can look just like the start of a document.
 */
function isDocument(lines: string[]): boolean {
  const [first = '', second = '', third = ''] = lines;
  if (looksLikeRecord(first)) return false;
  if (looksLikeRecord(second) && !CONTINUES_DOCUMENT.test(third)) return false;
  return lines.some((line) => OPENS_DOCUMENT.test(line));
}

function concatenate(pieces: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
  return whole;
}

export async function readRecords(
  chunks: AsyncIterable<Uint8Array>,
  sink: RecordSink,
): Promise<void> {
  const decoder = new TextDecoder();
  /** The first lines that are not blank. They wait here until the layout is known. */
  const head: { text: string; position: Position }[] = [];
  let layout: 'lines' | 'document' | undefined;
  let pending: Uint8Array[] = [];
  let [start, length, lineNumber] = [0, 0, 0];

  function hold(bytes: Uint8Array): void {
    if (start + length === 0) {
      const [first = 0, second = 0] = bytes;
      const why = SIGNATURES.get(first * 0x100 + second);
      if (why) throw new FileRejected(why);
    }
    pending.push(bytes);
    length += bytes.length;
    if (length > MAX_LINE_LENGTH)
      throw new FileRejected(
        `has a line or a JSON document of over ${LIMITS.lineMegabytes} MB, which is the limit`,
      );
  }

  function endLine(isLast = false): void {
    const text = decoder.decode(pending.length === 1 ? pending[0] : concatenate(pending, length));
    const position = { lineNumber: ++lineNumber, bytes: { start, end: start + length } };
    start += length;
    length = 0;
    pending = [];
    if (layout === 'lines') return readText(text, position, sink);

    if (text.trim()) head.push({ text, position });
    if (head.length < 3 && !isLast) return;
    const texts = head.map((line) => line.text);
    layout ??= isDocument(texts) ? 'document' : 'lines';
    if (layout === 'lines') for (const line of head) readText(line.text, line.position, sink);
    else if (isLast) readText(texts.join(''), {}, sink);
  }

  for await (const chunk of chunks) {
    let from = 0;
    // All that remains of a document is held as one long line.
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
