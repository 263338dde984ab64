import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { imageSize } from '../../src/agent/image-size.ts';

// prettier-ignore
const FILES = [
  'plain.png', 'plain.gif', 'baseline.jpg', 'progressive.jpg',
  'lossy.webp', 'lossless.webp', 'extended.webp',
];
const bytesOf = (name) => readFileSync(new URL(`images/${name}`, import.meta.url));

test.each(FILES)('reads the size of %s', (name) => {
  expect(imageSize(bytesOf(name))).toEqual({ width: 300, height: 7 });
});

test.each(FILES)('gives no size, or the right one, wherever %s is cut', (name) => {
  const bytes = bytesOf(name);
  for (let length = 0; length < bytes.length; length++)
    expect(imageSize(bytes.subarray(0, length))).toBeOneOf([undefined, { width: 300, height: 7 }]);
});
