import { expect, test } from 'vitest';
import { parseShell } from '../../src/shell-syntax/parse.ts';
import { literalText } from '../../src/shell-syntax/words.ts';
import { decideOn } from '../support/decide.js';

function wordsOf(line) {
  const { name, args } = parseShell(line).statements[0].pipelines[0].commands[0];
  return [name, ...args].map(literalText);
}

test.each([
  ['echo a\\\n  b', ['echo', 'a', 'b']],
  ['echo a\\\nb', ['echo', 'ab']],
  ['echo "a\n  b"', ['echo', 'a\n  b']],
])('%j has the words that bash gives it', (line, words) => {
  expect(wordsOf(line)).toEqual(words);
});

test('the indent of a continued line does not hide a command from a deny rule', () => {
  expect(decideOn('Bash(rm\\\n  -rf build)', { deny: ['Bash(rm *)'] }).verdict).toBe('deny');
});
