import type { OutputStream } from '../process.ts';
import { format } from './format.ts';
import { call } from './host.ts';
import { inspect } from './inspect.ts';
import { withStubs } from './unavailable.ts';

const printer =
  (stream: OutputStream) =>
  (...values: unknown[]) =>
    call('write', stream, `${format(...values)}\n`);

const methods = {
  log: printer('stdout'),
  info: printer('stdout'),
  debug: printer('stdout'),
  error: printer('stderr'),
  warn: printer('stderr'),
  dir(value: unknown, options?: { depth?: number | null }): void {
    methods.log(inspect(value, options));
  },
};

export const console = withStubs(methods, 'console', Object.keys(methods), [
  'assert',
  'clear',
  'count',
  'group',
  'groupEnd',
  'table',
  'time',
  'timeEnd',
  'trace',
]);
