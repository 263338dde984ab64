import { Fd, File, OpenFile, wasi } from '@bjorn3/browser_wasi_shim';
import { Buffer } from 'buffer';

/** This is thrown from inside a write, because that is the only way to stop the running program. */
export class OutputFull extends Error {}

export function inputOf(text: string): Fd {
  return new OpenFile(new File(new TextEncoder().encode(text)));
}

/**
 * Collects rg's output. The shim's own collector claims to be a terminal, which changes rg's
 * format.
 */
export class OutputCollector extends Fd {
  readonly #chunks: Uint8Array[] = [];
  #room: number;

  constructor(mostBytes: number) {
    super();
    this.#room = mostBytes;
  }

  override fd_write(data: Uint8Array) {
    this.#chunks.push(data.subarray(0, this.#room));
    this.#room -= data.length;
    if (this.#room < 0) throw new OutputFull();
    return { ret: wasi.ERRNO_SUCCESS, nwritten: data.length };
  }

  text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}
