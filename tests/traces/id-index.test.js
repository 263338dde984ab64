import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdIndex } from '../../src/traces/id-index.ts';

function expectNumberedAsByMap(ids) {
  const [index, numbers] = [new IdIndex(), new Map()];
  for (const id of ids) if (!numbers.has(id)) numbers.set(id, numbers.size);
  expect(ids.map((id) => index.numberOf(id))).toEqual(ids.map((id) => numbers.get(id)));
}

test('ids are numbered in the order met, whatever their characters', () => {
  const unit = fc.constantFrom('a', '\0', '\u0001', 'ÿ', 'š', '\u01ff', '\ud800', '\ud801');
  const ids = fc.array(fc.string({ unit, maxLength: 3 }), { size: 'large' });
  fc.assert(fc.property(ids, expectNumberedAsByMap), { seed: 1 });
});

test('ids keep their numbers as the table grows, even those that share a hash', () => {
  // Among this many, about ten pairs have the same 32 bits.
  const ids = Array.from({ length: 300_000 }, (_, n) => Math.sin(n).toString(36));
  expectNumberedAsByMap([...ids, ...ids.slice(0, 1000)]);
});

test('adding says whether the id is new', () => {
  const index = new IdIndex();
  expect(['a', 'a', '', 'a', ''].map((id) => index.add(id))).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});
