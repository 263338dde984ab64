// Adds Node's globals to those of the language.
import { AbortController, AbortSignal, DOMException } from './abort.ts';
import { Buffer, TextDecoder, TextEncoder } from './buffer.ts';
import { console } from './console.ts';
import { fetch, Headers, Response } from './fetch.ts';
import { call } from './host.ts';
import { process } from './process.ts';
import { watch } from './rejections.ts';
import { noteThrow, tidyStack } from './stacks.ts';
import { structuredClone } from './structured-clone.ts';
import * as timers from './timers.ts';
import { stub, withStubs } from './unavailable.ts';
import { reportUncaught } from './uncaught.ts';
import { URL } from './url.ts';

const now = () => call('now');

export const performance = { timeOrigin: 0, now: (): number => now() - performance.timeOrigin };

function queueMicrotask(callback: () => void): void {
  Promise.resolve()
    .then(() => void callback())
    .catch(reportUncaught);
}

const GLOBALS = {
  ...{
    console,
    process,
    fetch,
    Response,
    Headers,
    URL,
    AbortController,
    AbortSignal,
    DOMException,
  },
  ...timers,
  ...{ queueMicrotask, performance, Buffer, TextEncoder, TextDecoder, structuredClone },
  global: globalThis,
};

const LACKING = [
  ...['atob', 'Blob', 'btoa', 'crypto', 'Event', 'EventTarget', 'FormData', 'Intl', 'navigator'],
  ...['ReadableStream', 'Request', 'TextDecoderStream', 'URLSearchParams', 'WebAssembly'],
  'WebSocket',
];

withStubs(globalThis, 'The global scope', Object.keys(GLOBALS), LACKING);
withStubs(Array, 'Array', ['from', 'of', 'isArray'], ['fromAsync']);
Object.assign(globalThis, GLOBALS, { require: stub('require') });

// `../instrument.ts` adds calls to these.
Object.assign(globalThis, {
  __watchPromise: watch,
  __markLine: () => true,
  __noteThrow: noteThrow,
  __tidyStack: tidyStack,
});

// Programs call this to hide an error's constructors, which `stacks.ts` does for every error.
Error.captureStackTrace = () => undefined;

// Every run starts from the same memory, so QuickJS's own numbers would be the same in each.
Math.random = () => call('random');

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  apply: (target) => String(new target(now())),
});
