// Small things are stored as JSON in an envelope, which names their format and its version. This
// does without Zod, because every page loads it.

export interface Envelope {
  format: string;
  version: number;
}

export const seal = (envelope: Envelope, content: unknown): string =>
  JSON.stringify({ ...envelope, content });

/** Returns the object or list inside. Throws an error that names the cause. */
export function unseal(expected: Envelope, text: string): object {
  const { format, version, content } = Object(JSON.parse(text));
  if (format !== expected.format || version !== expected.version)
    throw new Error(`It is not version ${expected.version} of ${expected.format}.`);
  if (typeof content !== 'object' || content === null) throw new Error('Part of it is damaged.');
  return content;
}
