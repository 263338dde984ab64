import { DOMException } from './abort.ts';

function clone(value: unknown, copies: Map<object, unknown>): unknown {
  if (typeof value === 'function' || typeof value === 'symbol')
    throw new DOMException(`${String(value)} could not be cloned.`, 'DataCloneError');
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);

  const remember = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof Date) return remember(new Date(value));
  if (value instanceof RegExp) return remember(new RegExp(value));
  if (value instanceof Uint8Array) return remember(new Uint8Array(value));
  if (value instanceof Error)
    return remember(Object.assign(new Error(value.message), { stack: value.stack }));
  if (value instanceof Set) {
    const set = remember(new Set());
    for (const item of value) set.add(clone(item, copies));
    return set;
  }
  if (value instanceof Map) {
    const map = remember(new Map());
    for (const [key, item] of value) map.set(clone(key, copies), clone(item, copies));
    return map;
  }
  const copy = remember(Array.isArray(value) ? new Array(value.length) : {});
  for (const [key, item] of Object.entries(value)) {
    const property = {
      value: clone(item, copies),
      configurable: true,
      enumerable: true,
      writable: true,
    };
    Object.defineProperty(copy, key, property);
  }
  return copy;
}

export const structuredClone = (value: unknown) => clone(value, new Map());
