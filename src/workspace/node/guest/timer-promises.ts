import { onAbort, type AbortSignal } from './abort.ts';
import { abortError, currentStack } from './errors.ts';
import * as timers from './timers.ts';

interface Options {
  signal?: AbortSignal;
  ref?: boolean;
}

export function setTimeout<Value>(
  ms?: number,
  value?: Value,
  { signal, ref = true }: Options = {},
) {
  const stack = currentStack();
  return new Promise((resolve, reject) => {
    const timer = timers.setTimeout(() => {
      stopListening();
      resolve(value);
    }, ms);
    if (!ref) timer.unref();
    const stopListening = onAbort(signal, (reason) => {
      timer.close();
      reject(abortError(reason, stack));
    });
  });
}

export const setImmediate = <Value>(value?: Value) =>
  new Promise((resolve) => timers.setImmediate(resolve, value));
