import { expect, test } from 'vitest';
import { entryLinesIn } from '../../src/permissions/settings/entry-lines.ts';

const LINES = [
  '{ "permissions": {',
  '  "deny": ["Bash(old)"],',
  '  "allow": ["Read",',
  '    "Bash(a \\"b\\")", "Read"],',
  '  "deny": ["Read"]',
  '} }',
];

test.each(['\n', '\r\n'])('finds the line of the entry that counts, with %j', (ending) => {
  const lineOf = entryLinesIn(`\uFEFF${LINES.join(ending)}`);
  expect(lineOf('allow', 'Read')).toBe(3);
  expect(lineOf('allow', 'Bash(a "b")')).toBe(4);
  expect(lineOf('deny', 'Read')).toBe(5);
  expect(lineOf('deny', 'Bash(old)')).toBeUndefined();
});
