import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { readBackup, writeBackup } from '../../src/storage/backup.ts';
import { parseDrafts } from '../../src/storage/drafts.ts';
import { parseEarlier } from '../../src/storage/earlier-values.ts';
import { readItems } from '../../src/ui/storage/items.ts';
import { mergeItems } from '../../src/ui/storage/merge.ts';
import { transaction } from '../../src/storage/database.ts';
import { parseProgress, PROGRESS_KEY, serialiseProgress } from '../../src/storage/progress.ts';
import { packTrace, unpackTrace } from '../../src/storage/trace/saved-trace.ts';
import { parseStorageSample } from '../support/browser-storage.js';
import { clearStorage, openTab, setStorageFull } from '../support/storage.js';

const exportAll = async () => writeBackup(await readItems());
const importAll = async (backup) => mergeItems(await readBackup(backup));
const completed = (id) => serialiseProgress({ [id]: '2026-12-26T00:00:00.000Z' });

test('all that the first release stored, and newer work, comes back in an empty browser', async () => {
  const sample = parseStorageSample(
    readFileSync('tests/storage/samples/browser-d115372.json', 'utf8'),
  );
  for (const [key, text] of sample.localStorage) localStorage.setItem(key, text);
  await transaction('readwrite', (table) =>
    sample.indexedDB.forEach((entry) => table.put(...entry)),
  );
  await (await openTab(playground)).do(move.edit('mine', 'Typed'), { type: 'reset' });
  const before = await readItems();

  const backup = await exportAll();
  await clearStorage();
  expect(await importAll(backup)).toEqual([]);
  expect(await readItems()).toEqual(before);
});

test('a kept transcript comes back byte for byte', async () => {
  const files = [{ name: 'a.jsonl', blob: new Blob([Uint8Array.of(0, 255, 10)]) }];
  await transaction('readwrite', (table) => table.put('trace:a', packTrace('A', files)));
  const [{ value }] = await readBackup(await exportAll());
  expect([...(await value.files[0].blob.bytes())]).toEqual([0, 255, 10]);
});

test('an import replaces nothing, and a second one adds nothing', async () => {
  await (await openTab(playground)).do(move.edit('mine', 'From the backup'));
  localStorage.setItem(PROGRESS_KEY, completed('there'));
  const backup = await exportAll();
  await clearStorage();
  await (await openTab(playground)).do(move.edit('mine', 'Here'));
  localStorage.setItem(PROGRESS_KEY, completed('here'));

  await importAll(backup);
  await importAll(backup);
  expect(Object.keys(parseProgress(localStorage.getItem(PROGRESS_KEY)))).toEqual(['there', 'here']);
  const tab = await openTab(playground);
  const { earlier } = await tab.save();
  expect([tab.file('mine'), earlier.length]).toEqual(['Here', 1]);
  await tab.act({ type: 'restore', id: earlier[0].id });
  expect(tab.file('mine')).toBe('From the backup');
});

test('an import that does not fit says so, and leaves nothing half stored', async () => {
  await (await openTab(playground)).do(move.edit('mine', 'Typed'));
  const backup = await exportAll();
  await clearStorage();
  setStorageFull(true);
  expect(await importAll(backup)).toMatchObject([{ why: expect.stringMatching(/is full/) }]);
  expect(await readItems()).toEqual([]);
});

test('a backup cannot write to another site’s keys', async () => {
  expect(
    await readBackup(await writeBackup([{ store: 'local', name: 'theirs', text: '' }])),
  ).toEqual([]);
});

test.each([
  ['is cut short', (files) => zipSync(files).slice(0, 50), /damaged/],
  [
    'lacks an item',
    (files) => zipSync({ 'dispatch-lab.json': files['dispatch-lab.json'] }),
    /has no items/,
  ],
  ['is some other zip', () => zipSync({ a: strToU8('') }), /not a whole Dispatch Lab backup/],
  ['is newer', () => zipSync({ 'dispatch-lab.json': strToU8('{"version":2}') }), /not version 1/],
])('a backup that %s is refused with the cause', async (_, spoil, why) => {
  localStorage.setItem(PROGRESS_KEY, completed('home'));
  const files = unzipSync(await (await exportAll()).bytes());
  await expect(readBackup(new Blob([spoil(files)]))).rejects.toThrow(why);
});

test('version 1 of a backup opens, and so does each format in it', async () => {
  const backup = new Blob([readFileSync('tests/storage/samples/backup-1.zip')]);
  expect(await importAll(backup)).toEqual([]);

  const tab = await openTab(playground, { id: 'playground' });
  await tab.do(move.approve);
  expect(tab.file('mine.txt')).toBe('After\n');
  await tab.do({ type: 'restore', id: (await tab.save()).earlier[0].id });
  expect(tab.file('mine.txt')).toBe('Before\n');

  const drafts = parseDrafts(localStorage.getItem('dispatch-lab:drafts:playground'));
  expect(drafts).toEqual({ 'login/scripted/terminal': 'half typed' });
  const [earlier] = parseEarlier(localStorage.getItem('dispatch-lab:permissions:earlier'));
  expect(earlier).toMatchObject({
    replacedBy: 'fix',
    text: expect.stringContaining('Write(/docs'),
  });
  const trace = (await readItems()).find(({ name }) => name.startsWith('trace:'));
  expect(await unpackTrace(trace.value).files[0].blob.text()).toContain('echo After');
});

test('an import does not change which run was used last', async () => {
  const tab = await openTab(playground);
  await tab.do(move.edit('a', 'A'));
  const backup = await exportAll();
  await tab.do({ type: 'reset' }, move.driver('you'), move.edit('b', 'B'));
  await importAll(backup);
  expect((await openTab(playground)).file('b')).toBe('B');
});
