// Shows a value as Node's `util.inspect` does.
import { layOut } from './layout.ts';
import { framesOf } from './stacks.ts';

const MAX_ITEMS = 100;
const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
const ESCAPES: Record<string, string> = {
  '\n': '\\n',
  '\t': '\\t',
  '\r': '\\r',
  '\b': '\\b',
  '\f': '\\f',
  '\\': '\\\\',
};

export interface InspectOptions {
  depth?: number | null;
  breakLength?: number;
}

function quote(text: string): string {
  const mark = ["'", '"', '`'].find((candidate) => !text.includes(candidate)) ?? "'";
  const hex = (character: string) =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');
  const escaped = text.replace(
    /[\p{Cc}\\]/gu,
    (character) => ESCAPES[character] ?? `\\x${hex(character)}`,
  );
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

function showKey(key: string | symbol): string {
  return typeof key === 'symbol' || /^[A-Za-z_]\w*$/.test(key) ? String(key) : quote(key);
}

function showError(error: Error): string {
  const frames = framesOf(error);
  const name = error.name === 'Error' ? error.constructor.name : error.name;
  const heading = error.message ? `${name}: ${error.message}` : name;
  return frames.length > 0 ? [heading, ...frames].join('\n') : `[${heading}]`;
}

/** Returns the text for an object that is more than its properties. */
function labelOf(value: object): string | undefined {
  if (value instanceof Error) return showError(value);
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if (typeof value !== 'function') return undefined;
  if (String(value).startsWith('class')) return `[class ${value.name || '(anonymous)'}]`;
  return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
}

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || value instanceof Uint8Array;

function prefixOf(value: object, name: string): string {
  if (value instanceof Map || value instanceof Set) return `${name}(${value.size}) `;
  if (isList(value)) return name === 'Array' ? '' : `${name}(${value.length}) `;
  return name === 'Object' ? '' : `${name} `;
}

class Inspector {
  readonly #maxDepth: number;
  readonly #width: number;
  readonly #parents: object[] = [];
  readonly #circular: object[] = [];
  /** The depth of the object that was opened last. */
  #latestDepth = 0;

  constructor({ depth = 2, breakLength = 80 }: InspectOptions) {
    this.#maxDepth = depth ?? Infinity;
    this.#width = breakLength;
  }

  get #indent(): number {
    return 2 * this.#parents.length;
  }

  show(value: unknown): string {
    if (typeof value === 'string') return this.#showString(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (value === null || (typeof value !== 'object' && typeof value !== 'function'))
      return Object.is(value, -0) ? '-0' : String(value);
    const custom: unknown = Reflect.get(value, CUSTOM);
    if (typeof custom === 'function') return String(custom.call(value));
    if (!this.#parents.includes(value)) return this.#showObject(value);
    if (!this.#circular.includes(value)) this.#circular.push(value);
    return `[Circular *${this.#circular.indexOf(value) + 1}]`;
  }

  #showString(text: string): string {
    if (text.length <= Math.max(16, this.#width - this.#indent - 4)) return quote(text);
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    return lines.map(quote).join(` +\n${' '.repeat(this.#indent + 2)}`);
  }

  #showObject(value: object): string {
    const depth = this.#parents.length;
    const name: string =
      Object.getPrototypeOf(value)?.constructor?.name ?? '[Object: null prototype]';
    const label = labelOf(value)?.replaceAll('\n', `\n${' '.repeat(this.#indent)}`);
    const keys = keysOf(value);
    const items = isList(value) || value instanceof Map || value instanceof Set ? [...value] : [];
    const [open, close] = isList(value) ? ['[', ']'] : ['{', '}'];
    const start = label ? `${label} ` : prefixOf(value, name);
    if (keys.length + items.length === 0) return label ?? start + open + close;
    if (depth > this.#maxDepth) return name.startsWith('[') ? name : `[${name}]`;

    this.#latestDepth = depth;
    this.#parents.push(value);
    const entries = items.slice(0, MAX_ITEMS).map((item) => this.#showItem(value, item));
    const more = items.length - MAX_ITEMS;
    if (more > 0) entries.push(`... ${more} more item${more > 1 ? 's' : ''}`);
    entries.push(...keys.map((key) => this.#showProperty(value, key)));
    this.#parents.pop();

    const reference = this.#circular.indexOf(value) + 1;
    return layOut({
      open: (reference ? `<ref *${reference}> ` : '') + start + open,
      close,
      entries,
      list: isList(value)
        ? { hasMore: more > 0, isNumeric: items.every((item) => typeof item === 'number') }
        : undefined,
      mayShareLine: this.#latestDepth - depth < 3,
      indent: this.#indent,
      width: this.#width,
    });
  }

  #showItem(owner: object, item: unknown): string {
    if (!(owner instanceof Map)) return this.show(item);
    return (item as unknown[]).map((part) => this.show(part)).join(' => ');
  }

  #showProperty(owner: object, key: string | symbol): string {
    const { value, get, set, enumerable } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    const accessors = [get && 'Getter', set && 'Setter'].filter(Boolean).join('/');
    return `${enumerable ? showKey(key) : `[${String(key)}]`}: ${accessors ? `[${accessors}]` : this.show(value)}`;
  }
}

function keysOf(value: object): (string | symbol)[] {
  const isShown = (key: string | symbol) =>
    value instanceof Error && (key === 'cause' || key === 'name')
      ? key === 'cause'
      : Object.prototype.propertyIsEnumerable.call(value, key);
  const keys = Reflect.ownKeys(value).filter(isShown);
  return isList(value) ? keys.filter((key) => !/^\d+$/.test(String(key))) : keys;
}

export const inspect = (value: unknown, options?: InspectOptions | null) =>
  new Inspector(options || {}).show(value);
