import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idOf, readFragment, writeFragment } from '../../src/storage/link/fragment.ts';
import SAMPLES from './samples/links-1.json' with { type: 'json' };

const { permissions, script } = SAMPLES;
const holding = (text) => `#link=1.${deflateSync(text).toString('base64url')}.end`;
const withFields = (fields) => holding(JSON.stringify({ ...script.link, ...fields }));
const noise = (bytes) => createHash('shake256', { outputLength: bytes }).digest('base64url');

test.each(Object.entries(SAMPLES))('a version 1 link opens: %s', async (_kind, sample) => {
  expect(await readFragment(sample.fragment)).toEqual(sample.link);
});

test('a link finds the changes that were stored for it by an earlier release', async () => {
  expect(idOf(await readFragment(script.fragment))).toBe('6847e4118e0d5598');
});

test('any text comes back as it was, from a fragment that needs no escaping', async () => {
  const property = fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
    const link = { ...script.link, script: text, files: [{ path: '__proto__', text }] };
    const fragment = await writeFragment(link);
    expect(fragment).toMatch(/^#link=[\w.-]+$/);
    expect(await readFragment(fragment)).toEqual(link);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(['.', ').', '%3E'])('a link opens with %s stuck to its end', async (punctuation) => {
  expect(await readFragment(script.fragment + punctuation)).toEqual(script.link);
});

test('a field from a later release is ignored', async () => {
  expect(await readFragment(withFields({ autoplay: true }))).toEqual(script.link);
});

describe('a bad link is refused, with its cause', () => {
  test('when it is cut off anywhere', async () => {
    for (let end = '#link='.length; end < script.fragment.length; end++)
      await expect(readFragment(script.fragment.slice(0, end))).rejects.toThrow('cut off');
  });

  test('when a character has changed', async () => {
    const { fragment } = script;
    for (let at = 10; at < fragment.length - 6; at += 7) {
      const changed = fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A');
      await expect(readFragment(changed + fragment.slice(at + 1))).rejects.toThrow('damaged');
    }
  });

  test.each([
    ['a newer version', '#link=2.anything', 'newer version'],
    ['no version', script.fragment.replace('=1.', '=x.'), 'damaged'],
    ['not base64', '#link=1.%%%.end', 'damaged'],
    ['not JSON', holding('{'), 'damaged'],
    ['null', holding('null'), 'damaged'],
    ['an unknown kind', withFields({ kind: 'other' }), 'damaged'],
    ['an unknown mode', withFields({ mode: 'anything' }), 'damaged'],
    ['the live model', withFields({ driver: 'live' }), 'damaged'],
    ['a file that is not text', withFields({ files: [{ path: 'a', text: 1 }] }), 'damaged'],
    ['too long', withFields({ script: noise(13_000) }), '16,000 characters'],
    ['inflating hugely', holding(' '.repeat(10_000_000)), 'unpacks to more than the limit of 256'],
  ])('%s', async (_name, fragment, cause) => {
    await expect(readFragment(fragment)).rejects.toThrow(cause);
  });
});

test.each([
  ['16,000 characters', { ...script.link, script: noise(13_000) }],
  ['256 kB', { ...script.link, script: 'é'.repeat(130_000) }],
  ['100 files', { ...script.link, files: Array(101).fill({ path: 'a', text: '' }) }],
  [
    '1000 calls',
    { ...permissions.link, expectations: Array(1001).fill({ line: 'ls', want: 'ask' }) },
  ],
])('no link is written that is over %s', async (limit, link) => {
  await expect(writeFragment(link)).rejects.toThrow(limit);
});
