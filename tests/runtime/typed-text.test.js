import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textToSave } from '../../src/runtime/typed-text.ts';

test.each([
  ['a BOM', '\uFEFFa\n', 'b\n', '\uFEFFb\n'],
  ['CRLF', 'a\r\nb\r\n', 'a\nnew\nb\n', 'a\r\nnew\r\nb\r\n'],
  ['mixed endings', 'a\r\nb\nc\r\nd\r', 'new\na\nb\nC\nd\n', 'new\r\na\r\nb\nC\r\nd\r'],
  ['no final line end', 'a\r\nb', 'a\nb\nc', 'a\r\nb\r\nc'],
  ['what was typed, in a new file', '', 'a\r\nb\n', 'a\r\nb\n'],
])('an edit keeps %s', (_, before, typed, saved) => {
  expect(textToSave(before, typed)).toBe(saved);
});

test('saving what the editor shows changes nothing', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n', '\r') });
  const property = fc.property(fc.constantFrom('', '\uFEFF'), text, (bom, body) => {
    expect(textToSave(bom + body, body.replace(/\r\n?/g, '\n'))).toBe(bom + body);
  });
  fc.assert(property, { seed: 20261226 });
});
