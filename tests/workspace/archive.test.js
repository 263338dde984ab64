import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unzipProject, zipProject } from '../../src/workspace/project/archive.ts';
import { textAt } from '../../src/workspace/snapshot.ts';
import { sessionWith } from '../support/session.js';
import { ROOT, workspaceWith } from '../support/workspace.js';

// These zips are made and listed by another library than the one under test.
const zipOf = (...names) =>
  zipSync(Object.fromEntries(names.map((name) => [name, strToU8('text')])));
const onUnix = (mode, text = '') => [strToU8(text), { os: 3, attrs: mode << 16 }];
const load = (zip) => unzipProject(new Blob([zip]), ROOT);
const filesIn = ({ files }) =>
  [...files].flatMap(([path, { kind }]) => (kind === 'file' ? path.slice(ROOT.length + 1) : []));
const downloadOf = async ({ files, topFolder }) =>
  (await zipProject(files, ROOT, topFolder)).bytes();

test('a downloaded project loads again, without what lay outside it', async () => {
  const { files } = workspaceWith({ 'src/é.py': 'one', '.env': 'two', '../diary': 'three' });
  const again = await load(await downloadOf({ files: files.snapshot(), topFolder: 'project' }));
  expect(filesIn(again).sort()).toEqual(['.env', 'src/é.py']);
  expect(textAt(again.files, `${ROOT}/src/é.py`)).toBe('one');
});

test.each(['my app/', ''])('a zip in "%s" comes back the same from a run', async (top) => {
  const entries = {
    ...(top && { [top]: onUnix(0o40750) }),
    [`${top}empty/`]: onUnix(0o40700),
    [`${top}locked/`]: onUnix(0o40555),
    [`${top}locked/read-only`]: onUnix(0o100444, 'one'),
    [`${top}not-executable.sh`]: onUnix(0o100644, '#!/bin/sh'),
    [`${top}binary`]: onUnix(0o100755, '\0\u00ff'),
    [`${top}private`]: onUnix(0o100600, 'two'),
    [`${top}link`]: onUnix(0o120777, 'locked/read-only'),
  };
  const project = await load(zipSync(entries));
  const session = await sessionWith();
  await session.do({ type: 'load', ...project });
  expect(await session.call('Bash', { command: 'cat link' })).toMatchObject({ text: 'one' });

  const { workspace, journal } = session.run;
  const zip = await downloadOf({ ...journal.config, files: workspace.files.snapshot() });
  expect(unzipSync(zip)).toEqual(unzipSync(zipSync(entries)));
  const again = await load(zip);
  expect(Object.keys(entries).map((name) => [name, modeOf(again, name, top)])).toEqual(
    Object.entries(entries).map(([name, [, { attrs }]]) => [name, (attrs >>> 16) & 0o7777]),
  );
  expect(again.files.get(`${ROOT}/link`)).toMatchObject({ target: 'locked/read-only' });
});

const modeOf = ({ files }, name, top) =>
  files.get(`${ROOT}/${name.slice(top.length)}`.replace(/\/$/, '')).mode;

test('a zip from Windows loads, and names the folders that were left out', async () => {
  const project = await load(
    zipOf('app\\a.txt', 'app\\d\\b.txt', '__MACOSX/app/._a', 'app/node_modules/x.js'),
  );
  expect(filesIn(project)).toEqual(['a.txt', 'd/b.txt']);
  expect(project).toMatchObject({ topFolder: 'app', leftOut: ['node_modules'] });
});

test('a repository gets back the refs folder that its source did not list', async () => {
  const { files } = await load(zipOf('app/.git/HEAD', 'app/.git/packed-refs'));
  expect(files.get(`${ROOT}/.git/refs`).kind).toBe('directory');
});

test.each(['../evil', 'a/../../evil', '/etc/evil', 'C:\\evil', '..\\evil'])(
  'an entry named %s is refused',
  async (name) => {
    await expect(load(zipOf('ok', name))).rejects.toThrow('points outside the project');
  },
);

const withWrongByte = (zip) => zip.with(Buffer.from(zip).indexOf('text'), 0);

test.each([
  [strToU8('not a zip at all, just some text'), /damaged/],
  [zipOf('a', 'b').slice(0, 60), /damaged/],
  [withWrongByte(zipSync({ a: strToU8('text') }, { level: 0 })), /damaged/],
  [zipSync({ bomb: new Uint8Array(33 * 2 ** 20) }), /over 32 MB/],
  [zipOf('a', 'a/b'), /two entries/],
  [zipSync({ link: onUnix(0o120777, '/etc'), 'link/x': onUnix(0o100644) }), /two entries/],
  [zipSync({ 'a\\b': onUnix(0o100644) }), /backslash/],
  [zipSync({}), /no files/],
])('a bad archive says so (%#)', async (zip, why) => {
  await expect(load(zip)).rejects.toThrow(why);
});
