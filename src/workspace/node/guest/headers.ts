export type HeadersInit = Iterable<[string, string]> | Record<string, string>;

function toName(name: string): string {
  if (/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return String(name).toLowerCase();
  throw new TypeError(`Headers.append: "${name}" is an invalid header name.`);
}

function toValue(value: string): string {
  const trimmed = String(value).trim();
  if (!/[\r\n\0]/.test(trimmed)) return trimmed;
  throw new TypeError(`Headers.append: "${trimmed}" is an invalid header value.`);
}

export class Headers {
  readonly #values = new Map<string, string>();

  constructor(init: HeadersInit = {}) {
    const entries = Symbol.iterator in init ? init : Object.entries(init);
    for (const [name, value] of entries) this.append(name, value);
  }

  get(name: string): string | null {
    return this.#values.get(toName(name)) ?? null;
  }

  has(name: string): boolean {
    return this.#values.has(toName(name));
  }

  set(name: string, value: string): void {
    this.#values.set(toName(name), toValue(value));
  }

  append(name: string, value: string): void {
    const earlier = this.get(name);
    this.set(name, earlier === null ? value : `${earlier}, ${toValue(value)}`);
  }

  delete(name: string): void {
    this.#values.delete(toName(name));
  }

  forEach(visit: (value: string, name: string, headers: Headers) => void): void {
    for (const [name, value] of this) visit(value, name, this);
  }

  entries() {
    return this.#sorted().entries();
  }

  keys() {
    return this.#sorted().keys();
  }

  values() {
    return this.#sorted().values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  #sorted(): Map<string, string> {
    return new Map([...this.#values].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
