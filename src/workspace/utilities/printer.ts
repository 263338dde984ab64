import { Buffer } from 'buffer';
import type { Output } from '../exit.ts';
import { encode } from './bytes.ts';
import { CommandError } from './errors.ts';

export const MAX_OUTPUT_MEGABYTES = 8;
export const MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 2 ** 20;

type Stream = keyof Output;

/** Collects what a utility prints, in order, up to the sandbox's limit. */
export class Printer {
  readonly #chunks: { stream: Stream; bytes: Uint8Array }[] = [];
  #room = MAX_OUTPUT_BYTES;

  write(stream: Stream, data: string | Uint8Array): void {
    const bytes = typeof data === 'string' ? encode(data) : data;
    this.#room -= bytes.length;
    if (this.#room >= 0) return void this.#chunks.push({ stream, bytes });
    throw new CommandError(
      `the sandbox stopped this command at one of its own limits: ${MAX_OUTPUT_MEGABYTES} MB of output`,
      2,
    );
  }

  /** Prints a message about the command itself, for which there is always room. */
  warn(message: string): void {
    this.#chunks.push({ stream: 'stderr', bytes: encode(`${message}\n`) });
  }

  /** What was printed to one stream, or by default to both. */
  bytes(only?: Stream): Buffer {
    const chunks = this.#chunks.filter(({ stream }) => stream === (only ?? stream));
    return Buffer.concat(chunks.map(({ bytes }) => bytes));
  }
}
