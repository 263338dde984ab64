// A transcript's format drifts, and other programs rewrite it, so any field may have any type.
// These read one field each, and never throw.

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const asObject = (value: unknown): Json => (isObject(value) ? value : {});
export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** Matches a count that a relay or a spreadsheet wrote as a string, such as "1200" or "1,200". */
const WRITTEN_COUNT = /^\s*(\d+|\d{1,3}(,\d{3})+)(\.00?)?\s*$/;

/** Returns undefined unless the value is a whole number of zero or more. */
export function asCount(value: unknown): number | undefined {
  const isWritten = typeof value === 'string' && WRITTEN_COUNT.test(value);
  const count = isWritten ? Number(value.replaceAll(',', '')) : value;
  return typeof count === 'number' && Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

/** Returns undefined unless the value is a number of zero or more, which may have a fraction. */
export function asAmount(value: unknown): number | undefined {
  const amount = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof amount === 'number' && Number.isFinite(amount) && amount >= 0 ? amount : undefined;
}

export function asTime(value: unknown): number | undefined {
  const time = Date.parse(asText(value) ?? '');
  return Number.isNaN(time) ? undefined : time;
}

/** Reads a flag, which may have been written as a string too. */
export const isTrue = (value: unknown) =>
  value === true || (typeof value === 'string' && value.toLowerCase() === 'true');

/** A message's content is either a string or a list of blocks. This returns it as blocks. */
export function blocksOf(content: unknown): Json[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  if (!Array.isArray(content)) return [];
  return content.every(isObject) ? content : content.filter(isObject);
}
