// A transcript's format drifts, and other programs rewrite it, so any field may have any type.
// These read one field each, and never throw.

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const asObject = (value: unknown): Json => (isObject(value) ? value : {});
export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);
export const asCount = (value: unknown) =>
  typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : 0;

/** A message's content is either a string or a list of blocks. This returns it as blocks. */
export function blocksOf(content: unknown): Json[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.filter(isObject) : [];
}
