// Splits a file's bytes into JSON records. JSON Lines are read a chunk at a time, so a file can be
// larger than memory. A pretty-printed document is read whole.
import type { ByteRange } from '../trace.ts';
import { withRoom } from '../with-room.ts';
import type { Json } from './json.ts';
import { parseRecord, recoverRecords } from './recover.ts';

export const LIMITS = { lineMegabytes: 128, importGigabytes: 4 };

const MAX_LINE_LENGTH = LIMITS.lineMegabytes * 2 ** 20;
const NEWLINE = 0x0a;
const BYTE_ORDER_MARK = 0xfeff;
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

/** A chunk may be overwritten by the next, so that a reader of files can reuse one buffer. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** One record, and where it is in its file. A pretty-printed document has no lines or bytes. */
export interface Entry {
  /** It is missing if the text was broken. */
  record?: Json;
  lineNumber?: number;
  /** It is missing if the record cannot be read again by itself. */
  range?: ByteRange;
}

const decoder = new TextDecoder();

function checkSignature([first = 0, second = 0]: Uint8Array): void {
  const why = SIGNATURES.get(first * 0x100 + second);
  if (why) throw new FileRejected(why);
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

class Splitter {
  readonly #file: number;
  #entries: Entry[] = [];
  /** The first lines that are not blank. They wait here until the layout is known. */
  readonly #head: { text: string; lineNumber: number; range: ByteRange }[] = [];
  #layout: 'lines' | 'document' | undefined;
  /** The start of a line whose end is in a later chunk, or all that remains of a document. */
  #held = new Uint8Array(0);
  #heldLength = 0;
  #offset = 0;
  #lineNumber = 0;

  constructor(file: number) {
    this.#file = file;
  }

  /** Returns the records that end in this chunk. */
  add(chunk: Uint8Array): Entry[] {
    if (this.#offset + this.#heldLength === 0) checkSignature(chunk);
    this.#entries = [];
    let from = 0;
    // Lines are taken singly until the layout is known, and to finish one that is being held.
    while (!this.#layout || (this.#layout === 'lines' && this.#heldLength > 0)) {
      const end = chunk.indexOf(NEWLINE, from) + 1;
      if (end === 0) break;
      this.#hold(chunk.subarray(from, end));
      this.#endHeldLine();
      from = end;
    }
    const end = this.#layout === 'lines' ? chunk.lastIndexOf(NEWLINE) + 1 : from;
    if (end > from) this.#addLines(chunk.subarray(from, end));
    if (end < chunk.length) this.#hold(chunk.subarray(end));
    return this.#entries;
  }

  end(): Entry[] {
    this.#entries = [];
    this.#endHeldLine(true);
    return this.#entries;
  }

  #hold(bytes: Uint8Array): void {
    const length = this.#heldLength + bytes.length;
    if (length > MAX_LINE_LENGTH)
      throw new FileRejected(
        `has a line or a JSON document of over ${LIMITS.lineMegabytes} MB, which is the limit`,
      );
    this.#held = withRoom(this.#held, length);
    this.#held.set(bytes, this.#heldLength);
    this.#heldLength = length;
  }

  /** Decodes many lines in one go, which is far quicker than one at a time. */
  #addLines(bytes: Uint8Array): void {
    const text = decoder.decode(bytes);
    const hasByteForEachCharacter = text.length === bytes.length;
    let start = 0;
    for (let from = 0; from < text.length;) {
      const to = text.indexOf('\n', from) + 1;
      const end = hasByteForEachCharacter ? to : bytes.indexOf(NEWLINE, start) + 1;
      this.#parse(text.slice(from, to), ++this.#lineNumber, this.#advance(end - start));
      from = to;
      start = end;
    }
  }

  #endHeldLine(isLast = false): void {
    const text = decoder.decode(this.#held.subarray(0, this.#heldLength));
    const [lineNumber, range] = [++this.#lineNumber, this.#advance(this.#heldLength)];
    this.#heldLength = 0;
    if (this.#layout === 'lines') return this.#parse(text, lineNumber, range);

    const head = this.#head;
    if (text.trim()) head.push({ text, lineNumber, range });
    if (head.length < 3 && !isLast) return;
    const texts = head.map((line) => line.text);
    this.#layout ??= isDocument(texts) ? 'document' : 'lines';
    if (this.#layout === 'lines')
      for (const line of head) this.#parse(line.text, line.lineNumber, line.range);
    else if (isLast) this.#parse(texts.join(''));
  }

  #advance(length: number): ByteRange {
    return { file: this.#file, start: this.#offset, end: (this.#offset += length) };
  }

  #parse(text: string, lineNumber?: number, range?: ByteRange): void {
    // Files that were joined together can have a byte order mark before any line.
    const whole = parseRecord(text.charCodeAt(0) === BYTE_ORDER_MARK ? text.slice(1) : text);
    if (whole) return void this.#entries.push({ record: whole, lineNumber, range });
    const { records, isBroken } = recoverRecords(text);
    for (const record of records) this.#entries.push({ record, lineNumber });
    if (isBroken) this.#entries.push({ lineNumber });
  }
}

/** Yields a file's records, a chunk's worth at a time. `file` goes into their ranges. */
export async function* readRecords(chunks: Chunks, file: number): AsyncGenerator<Entry[]> {
  const splitter = new Splitter(file);
  for await (const chunk of chunks) yield splitter.add(chunk);
  yield splitter.end();
}
