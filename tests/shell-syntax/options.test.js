import { describe, expect, test } from 'vitest';
import { readArguments } from '../../src/shell-syntax/arguments.ts';
import { readOptions } from '../../src/shell-syntax/options.ts';

describe('arguments', () => {
  const valueKind = (flag) => (['-n', '--lines'].includes(flag) ? 'required' : 'none');
  function read(line, syntax) {
    const { options, ...rest } = readArguments(line.split(' '), { valueKind, ...syntax });
    const spelled = options.map(({ flag, value }) => (value ? `${flag}:${value}` : flag));
    return { options: spelled, ...rest };
  }

  test.each(['-q -n 5 a', '-qn 5 a', '-qn5 a', 'a -qn5'])('%s has the same options', (line) => {
    expect(read(line)).toEqual({ options: ['-q', '-n:5'], operands: ['a'] });
  });

  test.each([
    ['--lines=5 --lines 6', {}, { options: ['--lines:5', '--lines:6'], operands: [] }],
    ['-n -q -', {}, { options: ['-n:-q'], operands: ['-'] }],
    ['a -- -q', {}, { options: [], operands: ['a'], afterDashes: ['-q'] }],
    ['-TERM 7', { wholeWords: true }, { options: ['-TERM'], operands: ['7'] }],
    ['-q ls -l', { optionsFirst: true }, { options: ['-q'], operands: ['ls', '-l'] }],
  ])('%s with %j', (line, syntax, expected) => {
    expect(read(line, syntax)).toEqual(expected);
  });
});

describe('options', () => {
  const table = {
    message: '-m= --message=',
    all: '-a --all',
    pretty: '--pretty[=medium]',
    limit: '-NUMBER=',
  };
  const errors = {
    unknown: (flag) => new Error(`unknown ${flag}`),
    missingValue: (flag) => new Error(`missing ${flag}`),
    unexpectedValue: (flag, value) => new Error(`unexpected ${flag} ${value}`),
  };
  const read = (line) => readOptions(line.split(' '), table, errors);

  test('gathers every spelling under one name', () => {
    const options = read('-am one --message=two --pretty -12 file');
    expect(options.values('message')).toEqual(['one', 'two']);
    expect(['message', 'pretty', 'limit'].map(options.value)).toEqual(['two', 'medium', '12']);
    expect([options.has('all'), options.operands]).toEqual([true, ['file']]);
  });

  test.each([
    ['-ax', 'unknown -x'],
    ['-a -m', 'missing -m'],
    ['--all=yes', 'unexpected --all yes'],
  ])('%s is refused', (line, message) => {
    expect(() => read(line)).toThrow(message);
  });
});
