const CHARACTERS_PER_TOKEN = 4;

/** About what an image of a screen's size costs. Its bytes say little about it. */
export const TOKENS_PER_IMAGE = 1500;

/** The site's one estimator. Anything but a string counts as its JSON. Show the result with "≈". */
export function estimateTokens(value: unknown): number {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
