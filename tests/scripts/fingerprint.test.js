import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { fingerprintOfInputs } from '../../scripts/build/fingerprint.js';

let root, before;
const at = (name) => join(root, name);
function write(name, text) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), text);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'fingerprint-'));
  write('content/a/index.mdx', 'one');
  before = fingerprintOfInputs(root);
  return () => rmSync(root, { recursive: true });
});

test.each([
  ['an edit of the same length', () => write('content/a/index.mdx', 'two')],
  ['a new hidden file', () => write('content/a/.env', '')],
  ['a rename', () => renameSync(at('content/a'), at('content/b'))],
  ['a deletion', () => rmSync(at('content/a/index.mdx'))],
  ['the arrival of Python’s packages', () => write('.cache/wheels/requirements.txt', '')],
])('%s calls for a new build', (_, change) => {
  change();
  expect(fingerprintOfInputs(root)).not.toBe(before);
});

test.each([
  ['base path', { BASE_PATH: '/course' }],
  ['address', { SITE_URL: 'https://example.com' }],
])('so does another %s', (_, environment) => {
  expect(fingerprintOfInputs(root, environment)).not.toBe(before);
});

test('a new date, a test or a document does not', () => {
  utimesSync(at('content/a/index.mdx'), 0, 0);
  write('tests/a.test.js', '');
  write('docs/a.md', '');
  expect(fingerprintOfInputs(root)).toBe(before);
});
