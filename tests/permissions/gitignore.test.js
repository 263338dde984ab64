import fc from 'fast-check';
import ignore from 'ignore';
import { expect, test } from 'vitest';
import { compileGitignore } from '../../src/permissions/match/gitignore.ts';

const joined = (names, maxLength) =>
  fc.array(fc.constantFrom(...names), { minLength: 1, maxLength }).map((it) => it.join('/'));

test('agrees with the ignore package', () => {
  const names = ['a', 'B', 'a.py', '*', '**', '*.py', 'a*', '?', '[a-b]', '[!a]', '.env', '\\*'];
  const pattern = fc
    .tuple(fc.constantFrom('', '/'), joined(names, 4), fc.constantFrom('', '/'))
    .map((parts) => parts.join(''))
    // That package reads a negated class, and a run of double stars, differently from git.
    .filter((line) => !/\[!|\*\*\/\*\*|\*\*\/$/.test(line));
  const path = joined(['a', 'b', 'ab', 'a.py', '.env', '*'], 4);
  const property = fc.property(pattern, path, (line, path) => {
    expect(compileGitignore(line)(path)).toBe(ignore().add(line).ignores(path));
  });
  fc.assert(property, { seed: 20261227, numRuns: 3000 });
});

test.each([
  ['[!a].py', 'b.py', true],
  ['[!a].py', 'a.py', false],
  ['[z-a]', 'b', false],
  ['a[', 'a[', true],
  ['/', 'a', false],
])('%s against %s is %s', (line, path, expected) => {
  expect(compileGitignore(line)(path)).toBe(expected);
});

// With a backtracking matcher, each of these outlasts any timeout.
test.each([
  ['double stars', `${'**/a/'.repeat(8)}b`, `${'a/'.repeat(40)}c`, `${'a/'.repeat(40)}b`],
  ['single stars', `${'*a'.repeat(20)}b`, 'a'.repeat(200), `${'a'.repeat(200)}b`],
])('a pattern with many %s ends', (_, line, miss, hit) => {
  expect([miss, hit].map(compileGitignore(line))).toEqual([false, true]);
});
