import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlight } from '../../src/ui/text/highlighter.ts';
import { languageOfPath, LANGUAGES } from '../../src/ui/text/languages.ts';

const textOf = (lines) => lines.map((line) => line.map(({ text }) => text).join('')).join('\n');

test.each(LANGUAGES)('highlighting %s never changes the text', (language) => {
  const pieces = [...'"\'`#$(){}<>&\\+-:= \t\r\n\u00a0', '"""', '&amp;', '<b>', 'def', 'a', '1'];
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' }),
      (text) => {
        expect(textOf(highlight(text, language))).toBe(text);
      },
    ),
  );
});

test('a string that spans lines has its colour on each of them', () => {
  expect(highlight('"""One\ntwo"""', 'python')).toEqual([
    [{ text: '"""One', kind: 'string' }],
    [{ text: 'two"""', kind: 'string' }],
  ]);
});

test('only the start of a long text is coloured, and none of it is lost', () => {
  const text = 'import os\n'.repeat(4000);
  const lines = highlight(text, 'python');
  expect(lines[0]).toContainEqual({ text: 'import', kind: 'keyword' });
  expect(lines[3999]).toEqual([{ text: 'import os' }]);
  expect(textOf(lines)).toBe(text);
});

test('a file’s language follows from its extension', () => {
  expect(['a/b.py', 'b.yml', 'py', 'b.py.txt'].map(languageOfPath)).toEqual([
    'python',
    'yaml',
    undefined,
    undefined,
  ]);
});
