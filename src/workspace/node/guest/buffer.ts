import type { DecoderOptions } from '../protocol.ts';
import { invalidType, nodeError } from './errors.ts';
import { call } from './host.ts';

const SHOWN_BYTES = 50;

const decode = (bytes: Uint8Array, encoding: string) =>
  call('decode', encoding, new Uint8Array(bytes).buffer);

class Buffer extends Uint8Array {
  override toString(encoding = 'utf8', start?: number, end?: number): string {
    return decode(this.subarray(start, end), encoding);
  }

  /** Unlike other arrays of bytes, a Buffer can be searched for text. */
  override indexOf(sought: number | string, from?: number): number {
    if (typeof sought === 'number') return super.indexOf(sought, from);
    return this.toString('latin1').indexOf(toBuffer(sought).toString('latin1'), from);
  }

  override lastIndexOf(sought: number | string, from = this.length): number {
    if (typeof sought === 'number') return super.lastIndexOf(sought, from);
    return this.toString('latin1').lastIndexOf(toBuffer(sought).toString('latin1'), from);
  }

  override includes(sought: number | string, from?: number): boolean {
    return this.indexOf(sought, from) >= 0;
  }

  equals(other: Uint8Array): boolean {
    return this.toString('latin1') === decode(other, 'latin1');
  }

  toJSON() {
    return { type: 'Buffer', data: [...this] };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    const shown = this.toString('hex', 0, SHOWN_BYTES).replace(/..(?!$)/g, '$& ');
    const more = this.length - SHOWN_BYTES;
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
  }
}

function toBuffer(source: string | ArrayBuffer | ArrayLike<number>, encoding = 'utf8'): Buffer {
  if (typeof source === 'string') return new Buffer(call('encode', source, encoding));
  if (typeof source === 'object' && source !== null) return new Buffer(source as ArrayBuffer);
  throw invalidType(
    'first',
    'of type string or an instance of Buffer, ArrayBuffer, or Array',
    source,
  );
}

function concat(parts: Uint8Array[], length?: number): Buffer {
  const whole = new Buffer(length ?? parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    if (!(part instanceof Uint8Array))
      throw invalidType('list', 'an instance of Buffer or Uint8Array', part);
    if (offset < whole.length) whole.set(part.subarray(0, whole.length - offset), offset);
    offset += part.length;
  }
  return whole;
}

const BufferWithStatics = Object.assign(Buffer as new (bytes: ArrayBuffer) => Buffer, {
  from: toBuffer,
  concat,
  alloc: (length: number, fill = 0) => new Buffer(length).fill(fill),
  isBuffer: (value: unknown) => value instanceof Buffer,
  byteLength: (source: string | Uint8Array, encoding?: string) => toBuffer(source, encoding).length,
});

export { BufferWithStatics as Buffer };

export class TextEncoder {
  encode(text = ''): Uint8Array {
    return new Uint8Array(call('encode', String(text), 'utf8'));
  }
}

export class TextDecoder {
  readonly #label: string;
  readonly #options: DecoderOptions;

  constructor(label = 'utf-8', options: DecoderOptions = {}) {
    this.#label = label;
    this.#options = options;
  }

  decode(bytes: Uint8Array | ArrayBuffer = new Uint8Array()): string {
    const text = call('decodeStandard', this.#label, this.#options, new Uint8Array(bytes).buffer);
    if (text !== null) return text;
    const message = `The encoded data was not valid for encoding ${this.#label}`;
    throw nodeError(message, { code: 'ERR_ENCODING_INVALID_ENCODED_DATA' }, TypeError);
  }
}
