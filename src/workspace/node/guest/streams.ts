// A child's three streams. The workspace's shell takes its input and gives its output in one piece.
import { EventEmitter } from './emitter.ts';
import { refuse, refuseMembers } from './unavailable.ts';

export class ChildOutput extends EventEmitter {
  #encoding?: BufferEncoding;
  readonly #chunks: (string | Buffer)[] = [];
  #hasEnded = false;

  setEncoding(encoding: BufferEncoding): this {
    this.#encoding = encoding;
    return this;
  }

  pipe<Target extends { write(chunk: unknown): unknown }>(target: Target): Target {
    this.on('data', (chunk: unknown) => target.write(chunk));
    return target;
  }

  resume(): this {
    return this;
  }

  destroy(): this {
    return this.removeAllListeners('data');
  }

  /** Emits all that the child printed, and ends. */
  finish(text: string): void {
    if (text) {
      const chunk = this.#toChunk(text);
      if (!this.emit('data', chunk)) this.#chunks.push(chunk);
    }
    this.#hasEnded = true;
    this.emit('end');
    this.emit('close');
  }

  async *[Symbol.asyncIterator]() {
    if (!this.#hasEnded) await new Promise((resolve) => this.once('end', resolve));
    yield* this.#chunks.splice(0);
  }

  #toChunk(text: string): string | Buffer {
    if (!this.#encoding) return Buffer.from(text);
    return /^utf-?8$/i.test(this.#encoding) ? text : Buffer.from(text).toString(this.#encoding);
  }
}

refuseMembers(
  ChildOutput.prototype,
  "A command's output",
  ['on', 'setEncoding', 'pipe'],
  ['read', 'toArray', 'pause'],
);

export class ChildInput extends EventEmitter {
  #text = '';
  #isTaken = false;

  /** Gives all that has been written to the command that is starting. */
  take(): string {
    this.#isTaken = true;
    return this.#text;
  }

  write(chunk: string | Buffer): boolean {
    if (this.#isTaken && chunk.length > 0)
      refuse('Writing to a command after it has started', 'Straight after spawn, its stdin', [
        'write',
        'end',
      ]);
    this.#text += String(chunk);
    return true;
  }

  end(chunk: string | Buffer = ''): this {
    this.write(chunk);
    return this;
  }

  destroy(): this {
    return this;
  }
}
