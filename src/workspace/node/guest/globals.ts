// Adds Node's globals to those of the language. Most load on first use, which keeps starting quick.
import { console } from './console.ts';
import { call, load } from './host.ts';
import { process } from './process.ts';
import { watch } from './rejections.ts';
import { stub } from './unavailable.ts';
import { reportUncaught } from './uncaught.ts';

const LAZY: Record<string, string[]> = {
  'fetch.ts': ['fetch', 'Response', 'Headers'],
  'url.ts': ['URL'],
  'abort.ts': ['AbortController', 'AbortSignal', 'DOMException'],
  'timers.ts': [
    'setTimeout',
    'clearTimeout',
    'setInterval',
    'clearInterval',
    'setImmediate',
    'clearImmediate',
  ],
  'buffer.ts': ['Buffer', 'TextEncoder', 'TextDecoder'],
  'structured-clone.ts': ['structuredClone'],
};

const LACKING = [
  ...['atob', 'Blob', 'btoa', 'crypto', 'Event', 'EventTarget', 'FormData', 'Intl', 'navigator'],
  ...[
    'ReadableStream',
    'Request',
    'TextDecoderStream',
    'URLSearchParams',
    'WebAssembly',
    'WebSocket',
  ],
];

const now = () => call('now');
const timeOrigin = now();

const EAGER = {
  console,
  process,
  global: globalThis,
  performance: { timeOrigin, now: () => now() - timeOrigin },
  queueMicrotask: (callback: () => void) =>
    void Promise.resolve()
      .then(() => void callback())
      .catch(reportUncaught),
};

function define(name: string, value: unknown): unknown {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  return value;
}

function defineLazily(name: string, make: () => unknown): void {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get: () => define(name, make()),
    set: (value) => define(name, value),
  });
}

for (const [name, value] of Object.entries(EAGER)) define(name, value);
for (const [file, names] of Object.entries(LAZY))
  for (const name of names) defineLazily(name, () => load(file)[name]);

const available = [...Object.keys(EAGER), ...Object.values(LAZY).flat()];
for (const name of LACKING) defineLazily(name, () => stub(name, 'The global scope', available));
define('require', stub('require'));

// `../instrument.ts` adds calls to these two.
define('__watchPromise', watch);
define('__markLine', () => undefined);

Date.now = now;
define(
  'Date',
  new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    apply: (target) => String(new target(now())),
  }),
);
