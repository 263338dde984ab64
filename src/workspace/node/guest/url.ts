import type { UrlParts } from '../protocol.ts';
import { nodeError } from './errors.ts';
import { call } from './host.ts';
import { withStubs } from './unavailable.ts';

const parse = (input: unknown, base?: unknown) =>
  call('parseUrl', String(input), base === undefined ? null : String(base));

export class URL {
  #parts: UrlParts;

  static canParse(input: unknown, base?: unknown): boolean {
    return parse(input, base) !== null;
  }

  constructor(input: unknown, base?: unknown) {
    const parts = parse(input, base);
    if (!parts) throw nodeError('Invalid URL', { code: 'ERR_INVALID_URL', input }, TypeError);
    this.#parts = parts;
    const names = Object.keys(parts) as (keyof UrlParts)[];
    for (const name of names) {
      Object.defineProperty(this, name, {
        get: () => this.#parts[name],
        set: (value) => (this.#parts = call('changeUrl', this.#parts.href, name, String(value))),
      });
    }
    withStubs(this, 'A URL', names, ['searchParams']);
  }

  toString(): string {
    return this.#parts.href;
  }

  toJSON(): string {
    return this.#parts.href;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `URL { href: '${this.#parts.href}' }`;
  }
}
