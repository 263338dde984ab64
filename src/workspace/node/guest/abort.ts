import { invalidType } from './errors.ts';
import { setTimeout } from './timers.ts';

const LEGACY_CODES: Record<string, number> = {
  AbortError: 20,
  TimeoutError: 23,
  DataCloneError: 25,
};

export class DOMException extends Error {
  constructor(message = '', name = 'Error') {
    super(message);
    Object.defineProperty(this, 'name', { value: name });
  }

  get code(): number {
    return LEGACY_CODES[this.name] ?? 0;
  }
}

type Listener = (event: { type: 'abort'; target: AbortSignal }) => void;

/** Only this file can abort a signal. */
let abort: (signal: AbortSignal, reason: unknown) => void;

export class AbortSignal {
  onabort: Listener | null = null;
  #reason: unknown;
  readonly #listeners = new Set<Listener>();

  static {
    abort = (signal, reason = new DOMException('This operation was aborted', 'AbortError')) => {
      if (signal.aborted) return;
      signal.#reason = reason;
      const event = { type: 'abort', target: signal } as const;
      signal.onabort?.(event);
      for (const listener of signal.#listeners) listener.call(signal, event);
    };
  }

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal();
    abort(signal, reason);
    return signal;
  }

  static timeout(ms: number): AbortSignal {
    if (typeof ms !== 'number') throw invalidType('delay', 'of type number', ms);
    const signal = new AbortSignal();
    // The error is made now, so that its stack has the line that set the timeout.
    const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
    setTimeout(() => abort(signal, reason), ms).unref();
    return signal;
  }

  static any(sources: AbortSignal[]): AbortSignal {
    const signal = new AbortSignal();
    for (const source of sources) onAbort(source, (reason) => abort(signal, reason));
    return signal;
  }

  get aborted(): boolean {
    return this.#reason !== undefined;
  }

  get reason(): unknown {
    return this.#reason;
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.#reason;
  }

  addEventListener(type: string, listener: Listener): void {
    if (type === 'abort') this.#listeners.add(listener);
  }

  removeEventListener(type: string, listener: Listener): void {
    if (type === 'abort') this.#listeners.delete(listener);
  }
}

export class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

/** Calls `react` when a signal aborts, or now if it has. Returns a way to stop listening. */
export function onAbort(
  signal: AbortSignal | null | undefined,
  react: (reason: unknown) => void,
): () => void {
  const listener = () => react(signal?.reason);
  if (signal?.aborted) listener();
  else signal?.addEventListener('abort', listener);
  return () => signal?.removeEventListener('abort', listener);
}
