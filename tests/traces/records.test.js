import { expect, test } from 'vitest';
import { readRecords } from '../../src/traces/import/records.ts';

/** Yields every chunk in the same buffer, as the commands do. */
function* chunksOf(bytes, size) {
  const buffer = Buffer.alloc(size);
  for (let at = 0; at < bytes.length; at += size)
    yield buffer.subarray(0, bytes.copy(buffer, 0, at));
}

const entriesOf = async (bytes, size) =>
  (await Array.fromAsync(readRecords(chunksOf(bytes, size), 0))).flat();

test('records, their lines and their bytes are the same wherever the chunks end', async () => {
  const text =
    '\uFEFF{"n":1}\n\n{"n":2}\r\n{"n":"é😀"}\n{"cut\n\uFEFF{"n":6}\n{"n":7}{"n":7}\n{"n":8}';
  const bytes = Buffer.from(text);
  for (let size = 1; size <= bytes.length; size++) {
    const found = (await entriesOf(bytes, size)).map(({ lineNumber, record, range }) => [
      lineNumber,
      record?.n,
      range && bytes.toString('utf8', range.start, range.end).trim(),
    ]);
    expect(found).toEqual([
      [1, 1, '{"n":1}'],
      [3, 2, '{"n":2}'],
      [4, 'é😀', '{"n":"é😀"}'],
      [5, undefined, undefined],
      [6, 6, '{"n":6}'],
      [7, 7, undefined],
      [7, 7, undefined],
      [8, 8, '{"n":8}'],
    ]);
  }
});

test('a pretty-printed document is the same wherever the chunks end', async () => {
  const records = [{ n: 1 }, { n: 'é' }];
  const bytes = Buffer.from(JSON.stringify(records, null, 2));
  for (let size = 1; size <= bytes.length; size++)
    expect((await entriesOf(bytes, size)).map(({ record }) => record)).toEqual(records);
});
