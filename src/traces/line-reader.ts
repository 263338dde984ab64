import type { ByteRange } from './trace.ts';

/** Lines are mostly wanted in order, and one large read is far quicker than many small ones. */
const WINDOW_BYTES = 2 ** 20;

/** Reads lines of the imported files again. It holds at most one stretch of one file. */
export class LineReader {
  readonly #files: readonly Blob[];
  readonly #decoder = new TextDecoder();
  #window?: ByteRange & { bytes: Promise<ArrayBuffer> };

  constructor(files: readonly Blob[]) {
    this.#files = files;
  }

  /** Rejects if the file has changed or gone since it was chosen. */
  async read(range: ByteRange): Promise<string> {
    const { start, bytes } = this.#windowAround(range);
    const line = new Uint8Array(await bytes, range.start - start, range.end - range.start);
    return this.#decoder.decode(line);
  }

  #windowAround({ file, start, end }: ByteRange) {
    const held = this.#window;
    if (held?.file === file && held.start <= start && end <= held.end) return held;
    const blob = this.#files[file];
    if (!blob) throw new Error('There is no such file.');
    const windowEnd = Math.max(end, start + WINDOW_BYTES);
    this.#window = {
      file,
      start,
      end: windowEnd,
      bytes: blob.slice(start, windowEnd).arrayBuffer(),
    };
    return this.#window;
  }
}
