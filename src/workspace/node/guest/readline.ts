import { onAbort, type AbortSignal } from './abort.ts';
import { EventEmitter } from './emitter.ts';
import { abortError, currentStack, nodeError } from './errors.ts';
import { call, startTask } from './host.ts';
import { openHandles } from './process.ts';

const LEFT_OPEN =
  'The program has finished, but its readline interface is still open. In a terminal it would ' +
  'wait for input for ever. Call close() on the interface when you are done with it.';
const ASKED_TWICE =
  'A question was asked while another was waiting for its answer. Node drops the second one, so ' +
  'in a terminal the program would wait for ever. Ask one question at a time.';

interface Options {
  input?: unknown;
  output?: { write(text: string): unknown };
  prompt?: string;
}

/** There is one keyboard, so every open interface gets every line. */
const receivers = new Set<(line: string) => void>();
let reading: number | undefined;

function requestLine(): void {
  reading ??= startTask('readLine', [], (outcome) => {
    reading = undefined;
    if ('error' in outcome) throw new Error(outcome.error.message);
    for (const receive of [...receivers]) receive(outcome.value);
  });
}

export class Interface extends EventEmitter {
  closed = false;
  readonly #output: Options['output'];
  readonly #handle = { reason: LEFT_OPEN, stack: currentStack() };
  #prompt: string;
  #answer?: (line: string) => void;

  constructor({ output, prompt = '> ' }: Options) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    receivers.add(this.#receive);
    openHandles.add(this.#handle);
  }

  question(query: string, { signal }: { signal?: AbortSignal } = {}): Promise<string> {
    const stack = currentStack();
    return new Promise((resolve, reject) => {
      if (this.closed) throw nodeError('readline was closed', { code: 'ERR_USE_AFTER_CLOSE' });
      if (signal?.aborted) throw abortError(signal.reason);
      if (this.#answer) return void Object.assign(this.#handle, { reason: ASKED_TWICE, stack });
      const stopListening = onAbort(signal, (reason) => {
        this.#answer = undefined;
        reject(abortError(reason, stack));
      });
      this.#answer = (line) => {
        stopListening();
        resolve(line);
      };
      this.#output?.write(String(query));
      requestLine();
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  override on(event: string, listener: (...args: never[]) => unknown): this {
    if (event === 'line') requestLine();
    return super.on(event, listener);
  }

  override once(event: string, listener: (...args: never[]) => unknown): this {
    if (event === 'line') requestLine();
    return super.once(event, listener);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    receivers.delete(this.#receive);
    openHandles.delete(this.#handle);
    if (receivers.size === 0 && reading) {
      call('cancelTask', reading);
      reading = undefined;
    }
    this.emit('close');
  }

  async *[Symbol.asyncIterator]() {
    while (!this.closed) yield await this.question('');
  }

  readonly #receive = (line: string): void => {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit('line', line);
    if (!this.closed && this.listenerCount('line') > 0) requestLine();
  };
}

export function createInterface(options: Options, output?: Options['output']): Interface {
  return new Interface(options.input ? options : { output });
}
