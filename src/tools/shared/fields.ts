import { z } from 'zod';

// Models sometimes put a number or a boolean in quotes, and the real tools accept that.

export function numberField(schema: z.ZodNumber) {
  const isNumeral = (value: unknown) => typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
  return z.preprocess((value) => (isNumeral(value) ? Number(value) : value), schema);
}

export function booleanField() {
  const isWord = (value: unknown) => value === 'true' || value === 'false';
  return z.preprocess((value) => (isWord(value) ? value === 'true' : value), z.boolean());
}

export const pathField = z.string().trim();
