import { expect, test } from 'vitest';
import { displayPath } from '../../src/workspace/paths.ts';

test.each([
  ['/', '/src', 'src'],
  ['/app', '/app/src', 'src'],
  ['/app', '/app', '.'],
  ['/app', '/apple', '/apple'],
])('from %s, %s is shown as %s', (directory, path, shown) => {
  expect(displayPath(directory, path)).toBe(shown);
});
