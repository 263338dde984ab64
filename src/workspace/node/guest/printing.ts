// Many programs print only strings, so the code that shows other values loads on first use.
import { load } from './host.ts';
import type { InspectOptions } from './inspect.ts';

export function inspect(value: unknown, options?: InspectOptions): string {
  return load<typeof import('./inspect.ts')>('inspect.ts').inspect(value, options);
}

export function format(...values: unknown[]): string {
  if (values.length === 1 && typeof values[0] === 'string') return values[0];
  return load<typeof import('./format.ts')>('format.ts').format(...values);
}
