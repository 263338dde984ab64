import { expect, test } from 'vitest';
import { parseShell } from '../../src/shell-syntax/parse.ts';
import { literalText, readWord } from '../../src/shell-syntax/words.ts';

const wordIn = (text) => parseShell(`echo ${text}`).statements[0].pipelines[0].commands[0].args[0];

test.each([
  ['plain', 'plain'],
  [`a'b c'"d e"`, 'ab cd e'],
  ['a\\*b', 'a*b'],
  ['~/notes', '~/notes'],
  [`"$(cat <<'EOF'\nA message\nEOF\n)"`, 'A message'],
])('%s is known to be %s', (text, value) => {
  expect(literalText(wordIn(text))).toBe(value);
});

test.each([
  ['*.py', { glob: true }],
  ['$HOME/a', { variable: true, value: '~/a' }],
  ['"$NAME"', { unknown: 'the variable `$NAME`', spelling: '"$NAME"' }],
  ['$(date)', { unknown: 'a command substitution' }],
])('%s is not literal', (text, word) => {
  expect(readWord(wordIn(text))).toMatchObject(word);
  expect(literalText(wordIn(text))).toBeUndefined();
});
