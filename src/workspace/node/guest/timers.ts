import { invalidType } from './errors.ts';
import { call, startTask } from './host.ts';

const MAX_DELAY = 2 ** 31 - 1;

type Callback = (...args: unknown[]) => unknown;

/** The timers that have been turned into numbers, by which they can also be cleared. */
const numbered = new Map<number, Timeout>();

class Timeout {
  readonly #fire: () => void;
  /** An immediate has no delay. */
  readonly #delay?: number;
  readonly #repeats: boolean;
  #task = 0;
  #isReferenced = true;
  #isClosed = false;

  constructor(callback: Callback, args: unknown[], delay?: number, repeats = false) {
    if (typeof callback !== 'function') throw invalidType('callback', 'of type function', callback);
    this.#fire = () => callback(...args);
    this.#delay = delay;
    this.#repeats = repeats;
    this.refresh();
  }

  refresh(): this {
    if (this.#isClosed) return this;
    if (this.#task) call('cancelTask', this.#task);
    const onEnd = () => {
      if (this.#repeats) this.refresh();
      this.#fire();
    };
    this.#task =
      this.#delay === undefined
        ? startTask('turn', [], onEnd)
        : startTask('timer', [this.#delay], onEnd);
    return this.#isReferenced ? this : this.unref();
  }

  close(): this {
    this.#isClosed = true;
    call('cancelTask', this.#task);
    return this;
  }

  ref(): this {
    call('refTask', this.#task, (this.#isReferenced = true));
    return this;
  }

  unref(): this {
    call('refTask', this.#task, (this.#isReferenced = false));
    return this;
  }

  hasRef(): boolean {
    return this.#isReferenced;
  }

  [Symbol.toPrimitive](): number {
    numbered.set(this.#task, this);
    return this.#task;
  }
}

/** Node waits 1 ms for any delay that is out of range or is not a number. */
const toDelay = (ms: unknown) =>
  Number(ms) >= 1 && Number(ms) <= MAX_DELAY ? Math.trunc(Number(ms)) : 1;

export const setTimeout = (callback: Callback, ms?: number, ...args: unknown[]) =>
  new Timeout(callback, args, toDelay(ms));

export const setInterval = (callback: Callback, ms?: number, ...args: unknown[]) =>
  new Timeout(callback, args, toDelay(ms), true);

export const setImmediate = (callback: Callback, ...args: unknown[]) => new Timeout(callback, args);

export function clearTimeout(timer: unknown): void {
  (timer instanceof Timeout ? timer : numbered.get(Number(timer)))?.close();
}

export { clearTimeout as clearInterval, clearTimeout as clearImmediate };

Reflect.set(
  setTimeout,
  Symbol.for('nodejs.util.promisify.custom'),
  (ms?: number, value?: unknown) => new Promise((resolve) => setTimeout(resolve, ms, value)),
);
