import { readFileSync } from 'node:fs';

/** A small PNG whose header claims this size. Nothing here decodes its pixels. */
export function pngOf(width, height) {
  const bytes = readFileSync(new URL('../agent/images/plain.png', import.meta.url));
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

export const imageOf = (width, height) => ({
  type: 'image',
  source: {
    type: 'base64',
    media_type: 'image/png',
    data: pngOf(width, height).toString('base64'),
  },
});
