import { expect, test } from 'vitest';
import home from '../../content/home.exercise.ts';
import endpoints from '../../content/lessons/build/endpoints-and-tests/endpoints.exercise.ts';
import { ASSETS, CREATE } from '../../content/lessons/build/endpoints-and-tests/sources.ts';
import playground from '../../content/playground.exercise.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { readItems, sizeOf } from '../../src/ui/storage/items.ts';
import { transaction } from '../../src/storage/database.ts';
import { openTab, setStorageFull } from '../support/storage.js';

const [reset, undo, sync] = [{ type: 'reset' }, { type: 'undo' }, { type: 'sync' }];
const originsIn = async (tab) => (await tab.save()).earlier.map(({ replacedBy }) => replacedBy);
const restoreNewest = async (tab) =>
  tab.act({ type: 'restore', id: (await tab.save()).earlier[0].id });

test('looking at an exercise stores nothing, and does not claim to', async () => {
  const tab = await openTab(home);
  expect([(await tab.save()).saved, await readItems()]).toEqual([false, []]);
  await tab.do(move.step);
  expect(await tab.save()).toMatchObject({ saved: true, earlier: [] });
});

test.each([reset, move.back, { type: 'load' }])(
  '%j can be undone, at once or after a reload',
  async (action) => {
    const tab = await openTab(playground);
    await tab.do(move.edit('mine', 'Typed'), action);
    expect([tab.file('mine'), (await tab.save()).undo]).toEqual([undefined, action.type]);
    await tab.do(undo);
    expect(tab.file('mine')).toBe('Typed');

    await tab.do(action);
    const reloaded = await openTab(playground);
    expect(await originsIn(reloaded)).toEqual([action.type]);
    await restoreNewest(reloaded);
    expect(reloaded.file('mine')).toBe('Typed');
  },
);

test('going back several steps keeps one piece of earlier work, and each step can be undone', async () => {
  const tab = await openTab(home);
  await tab.do(move.step, move.step, move.step, move.back, move.back);
  expect(await originsIn(tab)).toEqual(['back']);
  await tab.do(undo, undo);
  expect(tab.run.journal.checkpoints).toHaveLength(4);
  expect(await tab.save()).toMatchObject({ undo: undefined, earlier: [] });
});

test('taking the same steps again leaves no earlier work, and stores nothing twice', async () => {
  const tab = await openTab(home);
  await tab.do(move.step, move.step);
  const before = await readItems();
  await tab.do(reset, move.step, move.step);
  expect(await readItems()).toEqual(before);
});

test('a spell of typing stores only its latest text', async () => {
  const tab = await openTab(home);
  await tab.do(move.edit('mine', 'aaa'));
  const size = sizeOf(await readItems());
  await tab.do(move.edit('mine', 'bbb'), move.edit('mine', 'ccc'));
  expect([sizeOf(await readItems()), await originsIn(tab)]).toEqual([size, []]);
});

test('a tab that acts before it has seen another’s change keeps that change', async () => {
  const [first, second] = [await openTab(playground), await openTab(playground)];
  await first.do(move.edit('a', 'First'));
  await second.do(move.edit('b', 'Second'));
  expect((await second.save()).notice).toMatch(/Another tab/);

  await first.do(sync);
  expect([first.file('b'), (await first.save()).undo]).toEqual(['Second', 'other-tab']);
  await first.do(undo);
  expect([first.file('a'), await originsIn(first)]).toEqual(['First', ['restore']]);
});

test('a tab that has caught up carries on from the other’s work, with its driver', async () => {
  const [first, second] = [await openTab(playground), await openTab(playground)];
  await first.do(move.driver('you'), move.edit('a', 'First'));
  await second.do(sync, move.edit('b', 'Second'), move.driver('scripted'));
  expect([second.file('a'), second.file('b'), await originsIn(second)]).toEqual([
    'First',
    'Second',
    [],
  ]);
});

test('when storage is full, older work stays whole and newer work is saved once there is room', async () => {
  const tab = await openTab(playground);
  await tab.do(move.edit('old', 'Old'));
  const before = await readItems();

  setStorageFull(true);
  await tab.do(move.edit('new', 'New'), reset);
  expect(await tab.save()).toMatchObject({
    saved: false,
    problem: expect.stringMatching(/is full/),
  });
  expect(await readItems()).toEqual(before);

  setStorageFull(false);
  await tab.do(sync);
  const reloaded = await openTab(playground);
  await restoreNewest(reloaded);
  expect([reloaded.file('old'), reloaded.file('new')]).toEqual(['Old', 'New']);
});

test('deleting earlier work frees its room', async () => {
  const tab = await openTab(playground);
  await tab.do(move.edit('big', 'x'.repeat(1e6)), reset);
  const before = sizeOf(await readItems());
  await tab.do({ type: 'delete', id: (await tab.save()).earlier[0].id });
  expect(before - sizeOf(await readItems())).toBeGreaterThan(1e6);
});

test('work from a later release is reported, and is not written over', async () => {
  const later = { format: 'dispatch-lab/workspace', version: 4 };
  await transaction('readwrite', (table) => table.put('history:test', later));
  const tab = await openTab(home);
  await tab.do(move.step);
  expect(await tab.save()).toMatchObject({
    saved: false,
    problem: expect.stringMatching(/version 4/),
  });
  expect(await readItems()).toMatchObject([{ value: later, parts: [] }]);
});

test('a run of a variant that no longer exists stays stored, and the others open', async () => {
  const tab = await openTab(playground);
  await tab.do(move.edit('mine', 'Typed'), move.variant('slugs'));
  const changed = await openTab({ ...playground, variants: { learnpath: { label: 'Only' } } });
  expect([changed.file('mine'), (await changed.save()).notice]).toEqual([
    'Typed',
    expect.stringMatching(/slugs/),
  ]);
});

test('a build is carried into a variant beneath the code that the variant asks to have mended', async () => {
  const build = await openTab(playground, { id: endpoints.continues });
  await build.do(move.edit('mine', 'Typed'));
  const variants = { ...endpoints.variants, you: { ...endpoints.variants.you, opening: [] } };
  const tab = await openTab({ ...endpoints, variants });
  await tab.do(move.variant('you'), { type: 'continue' });
  expect(tab.file('mine')).toBe('Typed');
  expect(tab.file(ASSETS)).toContain(CREATE.faulty);
});

test('an action that fails half-way leaves the run as it was', async () => {
  const tab = await openTab(home);
  await tab.do(
    move.edit('notes', 'File'),
    { type: 'terminal', line: 'rm notes' },
    move.edit('notes/a', 'Typed'),
  );
  await expect(tab.act(move.rerun())).rejects.toThrow('EEXIST');
  await tab.do(move.step);
  expect((await openTab(home)).file('notes/a')).toBe('Typed');
});

test('Back brings back text that was overwritten, or that was typed before a reload', async () => {
  const essay = 'A sentence. '.repeat(10);
  const tab = await openTab(home);
  await tab.do(move.edit('mine', essay), move.edit('mine', 'x'));
  const reloaded = await openTab(home);
  await reloaded.do(move.edit('mine', 'y'), move.back);
  expect(reloaded.file('mine')).toBe('x');
  await reloaded.do(move.back);
  expect(reloaded.file('mine')).toBe(essay);
});

test('restoring the steps that Back undid ends the offer to undo', async () => {
  const tab = await openTab(home);
  await tab.do(move.step, move.step, move.back, move.back);
  await restoreNewest(tab);
  expect((await tab.save()).undo).toBeUndefined();
});

test('undoing a restore returns to the driver that was on screen, with its files', async () => {
  const tab = await openTab(playground);
  await tab.do(move.driver('you'), move.edit('a', 'A'), reset, move.edit('c', 'C'));
  await tab.do(move.driver('scripted'), move.edit('b', 'B'));
  await restoreNewest(tab);
  await tab.do(undo, move.driver('you'));
  expect([tab.file('b'), (await tab.save()).undo]).toEqual(['B', undefined]);
});

test('a switch of driver offers Undo when it replaces files that only that driver had', async () => {
  const [first, second] = [await openTab(playground), await openTab(playground)];
  await second.do(move.driver('you'));
  await first.do(move.edit('a', 'First'));
  await second.do(move.edit('b', 'Second'));
  await first.do(move.driver('scripted'));
  expect([first.file('b'), (await first.save()).undo]).toEqual(['Second', 'switch']);
  await first.do(undo);
  expect(first.file('a')).toBe('First');
});

test('unsaved work, and unsaved earlier work, outlast a worker that is killed', async () => {
  const killed = await openTab(playground);
  await killed.do(move.edit('old', 'Old'));
  setStorageFull(true);
  await killed.do(move.edit('new', 'New'), reset);
  const { unsaved } = structuredClone(await killed.update());

  setStorageFull(false);
  const tab = await openTab(playground, { unsaved });
  expect(await tab.save()).toMatchObject({ saved: true, notice: undefined });
  await restoreNewest(tab);
  expect(tab.file('new')).toBe('New');
});
