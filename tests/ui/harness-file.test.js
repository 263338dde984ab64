import { beforeEach, expect, test, vi } from 'vitest';
import { readBackup, writeBackup } from '../../src/storage/backup.ts';
import { HARNESS_KEY, parseHarnessFile } from '../../src/storage/harness-file.ts';
import { readItems } from '../../src/ui/storage/items.ts';
import { mergeItems } from '../../src/ui/storage/merge.ts';
import { rowsOf } from '../../src/ui/storage/rows.ts';
import { clearStorage, setStorageFull } from '../support/storage.js';

const IDS = ['first', 'second', 'third', 'fourth'];
const STEPS = IDS.map((id, index) => ({ id, start: `// ${id}\n`, earlier: IDS.slice(0, index) }));
const [first, second, third, fourth] = STEPS;

let page;

async function reload() {
  vi.resetModules();
  page = await import('../../src/ui/workbench/file.ts');
  page.harnessFile.sync();
}

beforeEach(reload);

const earlierSources = () =>
  page.harnessFile.state.save.earlier.map(({ text }) => parseHarnessFile(text).source);
const behind = () =>
  STEPS.filter((step) => page.isBehind(step, page.harnessFile.value)).map(({ id }) => id);

test('each step shows its start until there is a file, and then they all show that', async () => {
  expect([page.sourceAt(first), page.sourceAt(third)]).toEqual([first.start, third.start]);
  page.edit(first, 'Mine');
  await reload();
  expect([page.sourceAt(first), page.sourceAt(third)]).toEqual(['Mine', 'Mine']);
});

test('an emptied file stays empty', async () => {
  page.edit(first, '');
  await reload();
  expect(page.sourceAt(first)).toBe('');
});

test('starting from the reference keeps the file, even over a reload', async () => {
  page.edit(first, 'Mine');
  page.startFromReference(third);
  await reload();
  expect(page.sourceAt(third)).toBe(third.start);
  page.harnessFile.restore(page.harnessFile.state.save.earlier[0].id);
  expect(page.harnessFile.value).toEqual({ source: 'Mine', startedAt: 'first' });
});

test('typing keeps no copies, but pasting over the whole file keeps one', () => {
  const long = 'const a = 1;\n'.repeat(50);
  for (const source of [long, long + long, `x${long}${long}`, long + long])
    page.edit(first, source);
  expect(earlierSources()).toEqual([]);
  page.edit(first, 'let b = 2;\n'.repeat(200));
  expect(earlierSources()).toEqual([long + long]);
});

test('a step offers its start only to a file that has not got that far', () => {
  expect(behind()).toEqual([]);
  page.edit(first, 'Mine');
  expect(behind()).toEqual(['second', 'third', 'fourth']);
  page.recordPass(first);
  page.edit(fourth, 'Mine, changed');
  expect(behind()).toEqual(['third', 'fourth']);
  page.recordPass(third);
  expect(behind()).toEqual([]);
  page.startFromReference(second);
  expect(behind()).toEqual(['third', 'fourth']);
});

test('with storage full, the stored file is not replaced, and the new one waits', () => {
  page.edit(first, 'Mine');
  setStorageFull(true);
  page.startFromReference(third);
  expect(page.harnessFile.state.save).toMatchObject({
    saved: false,
    problem: expect.stringMatching(/is full/),
  });
  expect(parseHarnessFile(localStorage.getItem(HARNESS_KEY)).source).toBe('Mine');
  setStorageFull(false);
  page.harnessFile.sync();
  expect([page.sourceAt(third), ...earlierSources()]).toEqual([third.start, 'Mine']);
});

test.each([
  [{ version: 2, content: { source: 'Newer' } }, /not version 1/],
  [{ version: 1, content: { source: 7 } }, /damaged/],
  [{ version: 1, content: { source: '', passed: 'first' } }, /damaged/],
  [{ version: 1, content: ['Mine'] }, /damaged/],
])('%j is reported, and is not written over', async (fields, why) => {
  const text = JSON.stringify({ format: 'dispatch-lab/harness', ...fields });
  localStorage.setItem(HARNESS_KEY, text);
  await reload();
  page.edit(first, 'Typed');
  expect(page.harnessFile.state.save.problem).toMatch(why);
  expect(localStorage.getItem(HARNESS_KEY)).toBe(text);
});

test('a backup’s file becomes earlier work, in the same row of the storage page', async () => {
  page.edit(first, 'From the backup');
  const backup = await writeBackup(await readItems());
  await clearStorage();
  await reload();
  page.edit(first, 'Here');

  expect(await mergeItems(await readBackup(backup))).toEqual([]);
  await reload();
  expect([page.sourceAt(first), ...earlierSources()]).toEqual(['Here', 'From the backup']);
  expect(rowsOf(await readItems(), {}).map(({ id }) => id)).toEqual(['harness']);
});
