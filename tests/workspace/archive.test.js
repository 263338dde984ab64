import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { projectFrom, unzipProject, zipProject } from '../../src/workspace/archive.ts';
import { textAt } from '../../src/workspace/snapshot.ts';
import { ROOT, workspaceWith } from '../support/workspace.js';

const zipOf = (...names) =>
  zipSync(Object.fromEntries(names.map((name) => [name, strToU8('text')])));
const load = (zip) => projectFrom(unzipProject(zip), ROOT);
const filesIn = (snapshot) =>
  [...snapshot].flatMap(([path, { kind }]) => (kind === 'file' ? path.slice(ROOT.length + 1) : []));

test('a downloaded project loads again, without what lay outside it', () => {
  const { files } = workspaceWith({ 'src/é.py': 'one', '.env': 'two', '../diary': 'three' });
  const again = load(zipProject(files.snapshot(), ROOT));
  expect(filesIn(again).sort()).toEqual(['.env', 'src/é.py']);
  expect(textAt(again, `${ROOT}/src/é.py`)).toBe('one');
});

test('a wrapping folder, Windows separators and clutter go', () => {
  expect(
    filesIn(
      load(zipOf('app\\a.txt', 'app\\d\\b.txt', '__MACOSX/app/._a', 'app/node_modules/x.js')),
    ),
  ).toEqual(['a.txt', 'd/b.txt']);
});

test.each(['../evil', 'a/../../evil', '/etc/evil', 'C:\\evil', '..\\evil'])(
  'an entry named %s is refused',
  (name) => {
    expect(() => load(zipOf('ok', name))).toThrow('points outside the project');
  },
);

test.each([
  [strToU8('not a zip at all, just some text'), /damaged/],
  [zipOf('a', 'b').slice(0, 60), /damaged/],
  [zipSync({ bomb: new Uint8Array(33 * 2 ** 20) }), /over 32 MB/],
  [zipOf('a', 'a/b'), /two entries/],
  [zipSync({}), /no files/],
])('a bad archive says so (%#)', (zip, why) => {
  expect(() => load(zip)).toThrow(why);
});
