/** A type with every optional field made required, at every depth. */
type Complete<T> = T extends object ? { [Key in keyof T]-?: Complete<T[Key]> } : T;

/**
 * `true` if two types have exactly the same fields. Plain assignment is too lenient for stored
 * data: it would let an optional field be renamed, and the stored values would silently be lost.
 */
export type SameShape<A, B> = [Complete<A>, Complete<B>] extends [Complete<B>, Complete<A>]
  ? true
  : false;
