const CHARACTERS_PER_TOKEN = 4;

/** An image's cost does not follow from its bytes, so each counts as a typical screenshot. */
export const TOKENS_PER_IMAGE = 1500;

/** Estimates a value's tokens, counting anything but a string as JSON. Show the result with "≈". */
export function estimateTokens(value: unknown): number {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
