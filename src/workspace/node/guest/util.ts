import { invalidType, requireString } from './errors.ts';

export { format } from './format.ts';
export { inspect } from './inspect.ts';

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

export function promisify(original: (...args: unknown[]) => unknown): unknown {
  if (typeof original !== 'function') throw invalidType('original', 'of type function', original);
  function promisified(this: unknown, ...args: unknown[]) {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      );
    });
  }
  return Reflect.get(original, CUSTOM) ?? promisified;
}
promisify.custom = CUSTOM;

/** Node adds no colours when the output is not a terminal, and here it never is. */
export function styleText(_style: unknown, text: string): string {
  requireString('text', text);
  return text;
}
