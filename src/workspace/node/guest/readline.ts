import { onAbort, type AbortSignal } from './abort.ts';
import { EventEmitter } from './emitter.ts';
import { abortError, currentStack, nodeError } from './errors.ts';
import { call, startTask } from './host.ts';
import { openHandles, process } from './process.ts';
import { refuse } from './unavailable.ts';

const LEFT_OPEN =
  'The program has finished, but its readline interface is still open. In a terminal it would ' +
  'wait for input for ever. Call close() on the interface when you are done with it.';
const ASKED_TWICE =
  'A question was asked while another was waiting for its answer. Node drops the second one, so ' +
  'in a terminal the program would wait for ever. Ask one question at a time.';

const NO_MORE_LINES = { value: undefined, done: true } as const;

interface Options {
  input?: unknown;
  output?: { write(text: string): unknown };
  prompt?: string;
}

/** There is one keyboard, so every open interface gets every line. */
const receivers = new Set<(line: string | null) => void>();
let reading: number | undefined;
let hasInputEnded = false;

function requestLine(): void {
  if (hasInputEnded) return;
  reading ??= startTask('readLine', [], (outcome) => {
    reading = undefined;
    if ('error' in outcome) throw new Error(outcome.error.message);
    hasInputEnded = outcome.value === null;
    for (const receive of [...receivers]) receive(outcome.value);
  });
}

export class Interface extends EventEmitter {
  closed = false;
  readonly #output: Options['output'];
  readonly #handle = { reason: LEFT_OPEN, stack: currentStack() };
  readonly #awaitingLines: ((result: IteratorResult<string, undefined>) => void)[] = [];
  #prompt: string;
  #answer?: (line: string) => void;

  constructor({ output, prompt = '> ' }: Options) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    receivers.add(this.#receive);
    this.resume();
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
      this.resume();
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
    openHandles.delete(this.#handle);
    return this;
  }

  resume(): this {
    if (!this.closed && !hasInputEnded) openHandles.add(this.#handle);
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
    this.pause();
    if (receivers.size === 0 && reading) {
      call('cancelTask', reading);
      reading = undefined;
    }
    for (const resolve of this.#awaitingLines.splice(0)) resolve(NO_MORE_LINES);
    this.emit('close');
  }

  /** This is not a generator, because in QuickJS one that a loop has finished can hang in `next`. */
  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    const lines = { next: () => this.#nextLine(), [Symbol.asyncIterator]: () => lines };
    return lines;
  }

  #nextLine(): Promise<IteratorResult<string, undefined>> {
    if (this.closed) return Promise.resolve(NO_MORE_LINES);
    requestLine();
    return new Promise((resolve) => this.#awaitingLines.push(resolve));
  }

  readonly #receive = (line: string | null): void => {
    if (line === null) return this.close();
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else {
      this.#awaitingLines.shift()?.({ value: line, done: false });
      this.emit('line', line);
    }
    if (!this.closed && this.#awaitingLines.length + this.listenerCount('line') > 0) requestLine();
  };
}

export function createInterface(options: Options, output?: Options['output']): Interface {
  if ((options.input ?? options) !== process.stdin)
    refuse('Reading lines from another stream', 'As an input, the sandbox', ['process.stdin']);
  return new Interface(options.input ? options : { output });
}
