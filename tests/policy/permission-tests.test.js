import { expect, test } from 'vitest';
import { MAX_TESTS, parseTests, serialiseTests } from '../../src/policy/permission-tests.ts';

const TESTS = [
  { line: 'echo "é"\nls', want: 'allow' },
  { line: 'Read(.env)', want: 'deny' },
];

test('an export has the three lists, and reads back the same', () => {
  const text = serialiseTests(TESTS);
  expect(JSON.parse(text)).toEqual({ allow: ['echo "é"\nls'], ask: [], deny: ['Read(.env)'] });
  expect(parseTests(text)).toEqual(TESTS);
  expect(parseTests(`\uFEFF\r\n${text.replaceAll('\n', '\r\n').replace('deny', 'Deny')}`)).toEqual(
    TESTS,
  );
});

test.each([
  ['{"denny": ["ls"]}', /`denny`/],
  ['{"deny": "ls"}', /`deny` must be a list/],
  ['{"deny": [3]}', /`3`, which is not a call/],
  ['{"deny": [" "]}', /not a call/],
  ['{"deny": ["ls",]}', /line 1, column 16: remove the comma/],
  ['{"deny": ["a"], "deny": ["b"]}', /`deny` twice/],
  ['\r\n', /empty/],
  ['["ls"]', /must be a JSON object/],
  ['{\0}\0', /not UTF-8/],
  ['{"version": 2}', /version `2`/],
  [
    JSON.stringify({ ask: Array.from({ length: MAX_TESTS + 1 }, (_, n) => `ls ${n}`) }),
    /more than 5000/,
  ],
])('file %# is refused with its cause', (text, cause) => {
  expect(() => parseTests(text)).toThrow(cause);
});
