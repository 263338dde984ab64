import { expect, test } from 'vitest';
import { parseCommand } from '../../src/shell-syntax/parse.ts';
import { wordsOf } from '../../src/tools/bash/command-words.ts';
import { decideOn } from '../support/decide.js';

test.each([
  ['echo a\\\n  b', ['echo', 'a', 'b']],
  ['echo a\\\nb', ['echo', 'ab']],
  ['echo "a\n  b"', ['echo', 'a\n  b']],
])('%j has the words that bash gives it', (line, words) => {
  expect(wordsOf(parseCommand(line))).toEqual(words);
});

test('the indent of a continued line does not hide a command from a deny rule', () => {
  expect(decideOn('Bash(rm\\\n  -rf build)', { deny: ['Bash(rm *)'] }).verdict).toBe('deny');
});
