// Outside a browser no storage event arrives, so these tabs see each other only when they write.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDrafts } from '../../src/ui/saving/drafts.ts';
import { clearStorage, setStorageFull } from '../support/storage.js';

function open() {
  const drafts = openDrafts('test');
  drafts.sync();
  return drafts;
}

test('two tabs that change different fields both keep their change', () => {
  const [first, second] = [open(), open()];
  first.change({ text: 'Typed' });
  second.change({ mode: 'plan' });
  expect(open().state).toMatchObject({
    value: { text: 'Typed', mode: 'plan' },
    save: { earlier: [] },
  });
});

test('a replacement can be undone, and the undo loses nothing either', () => {
  const drafts = open();
  drafts.change({ text: 'Old' });
  drafts.replace({ text: 'New', more: 'Added' }, 'settings');
  drafts.undo();
  expect([drafts.value, drafts.state.save.undo]).toEqual([{ text: 'Old' }, undefined]);

  const reloaded = open();
  reloaded.restore(reloaded.state.save.earlier[0].id);
  expect(reloaded.value).toEqual({ text: 'New', more: 'Added' });
});

test('what cannot be read is reported, and is not written over', () => {
  localStorage.setItem('dispatch-lab:drafts:test', '{ nope');
  const drafts = open();
  drafts.change({ text: 'Typed' });
  expect(drafts.state).toMatchObject({
    value: { text: 'Typed' },
    save: { saved: false, problem: expect.stringMatching(/cannot be read/) },
  });
  expect(localStorage.getItem('dispatch-lab:drafts:test')).toBe('{ nope');
});

test('whatever two tabs do, every text can be reached, and “saved” is true', async () => {
  const event = fc.tuple(
    fc.constantFrom(0, 1),
    fc.constantFrom('a', 'b'),
    fc.constantFrom('type', 'replace', 'undo', 'sync', 'reload', 'fill storage', 'free storage'),
  );
  const property = fc.asyncProperty(
    fc.array(event, { minLength: 10, maxLength: 40 }),
    async (events) => {
      await clearStorage();
      const tabs = [open(), open()];
      const words = [];
      const newWord = () => (words[words.length] = `<work ${words.length}>`);
      for (const [index, field, what] of events) {
        const tab = tabs[index];
        if (what === 'type') tab.change({ [field]: (tab.value[field] ?? '') + newWord() });
        else if (what === 'replace') tab.replace({ [field]: newWord() }, 'settings');
        else if (what === 'undo' || what === 'sync') tab[what]();
        else if (what !== 'reload') setStorageFull(what === 'fill storage');
        else if (!tab.state.save.problem) tabs[index] = open();
        if (['type', 'replace'].includes(what) && tab.state.save.saved)
          expect(open().value).toEqual(tab.value);
      }
      setStorageFull(false);
      for (const tab of tabs) tab.sync();
      const reachable = JSON.stringify(open().state);
      expect(words.filter((word) => !reachable.includes(word))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: 200 });
});
