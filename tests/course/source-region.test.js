import { expect, test } from 'vitest';
import { extractDeclaration, extractRegion } from '../../src/course/source-region.ts';

const SOURCE = `function outer() {
  // #region whole
  if (a) {
    // #region inner
    b();
    // #endregion

    c();
  }
  // #endregion
}`;

test.each([SOURCE, `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`])(
  'a region loses its indent and its markers (%#)',
  (source) => {
    expect(extractRegion(source, 'whole')).toBe('if (a) {\n  b();\n\n  c();\n}');
    expect(extractRegion(source, 'inner')).toBe('b();');
  },
);

test.each([
  [SOURCE, 'in', 'no region "in". Its regions are: whole, inner.'],
  ['// #region a\nx', 'a', 'no #endregion'],
  ['// #region a\n\n// #endregion', 'a', 'is empty'],
  [SOURCE + SOURCE, 'inner', 'two regions'],
])('a region that cannot be quoted is an error (%#)', (source, name, why) => {
  expect(() => extractRegion(source, name)).toThrow(why);
});

test('a declaration is quoted whole, with its comment and without its neighbours', () => {
  const quoted = '/** Adds. */\nasync function add(\n  a,\n) {\n  a++;\n\n  return a;\n}';
  const source = `const adder = 1;\n\n${quoted}\n\n// Next.\ntype Last = 1;\n`;
  expect(extractDeclaration(source, 'add')).toBe(quoted);
  expect(extractDeclaration(source, 'adder')).toBe('const adder = 1;');
  expect(extractDeclaration(source, 'Last')).toBe('// Next.\ntype Last = 1;');
  expect(() => extractDeclaration(source, 'a')).toThrow('declares no "a"');
});
