/**
 * The part of a typed array that was never written takes no memory, while one that was outgrown lingers
 * until a full garbage collection. So it pays to grow seldom, and by a lot.
 */
const GROWTH = 8;

/** Returns the array if it has this length, or else a longer copy, which is padded with zeros. */
export function withRoom<List extends Uint8Array | Int32Array | Float64Array>(
  list: List,
  length: number,
): List {
  if (length <= list.length) return list;
  const Same = list.constructor as new (length: number) => List;
  const longer = new Same(Math.max(length, GROWTH * list.length));
  longer.set(list);
  return longer;
}
