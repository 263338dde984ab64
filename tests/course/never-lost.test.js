// The promise itself, as a property. Two tabs act at random, reload, and meet a full disk. Each
// piece of work is a unique word, and at the end every word must be found by a learner in a new
// tab, who can only look at each run, press Back, and restore earlier work.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { Files } from '../../src/workspace/files.ts';
import { clearStorage, openTab, setStorageFull } from '../support/storage.js';

const exercise = {
  ...playground,
  workspace: 'project',
  tools: ['Read', 'Write'],
  variants: { one: { label: 'One' }, two: { label: 'Two' } },
};

function projectWith(word) {
  const files = new Files({ now: () => 0 });
  files.write('/home/user/project/loaded', word, { parents: true });
  return files.snapshot();
}

/** Each of these makes a piece of work from a word. */
const WORK = {
  type: (word) => move.edit(`${word}.txt`, word),
  load: (word) => ({ type: 'load', files: projectWith(word) }),
  'edit the prompt': (word) => move.rerun(`Read(${word})`),
  'change the system prompt': (word) => ({ type: 'restart', system: word }),
};

const OTHER_ACTIONS = [
  move.step,
  move.back,
  { type: 'reset' },
  { type: 'undo' },
  { type: 'sync' },
  move.variant('one'),
  move.variant('two'),
  move.driver('you'),
  move.driver('scripted'),
];

const event = fc.record({
  tab: fc.constantFrom(0, 1),
  what: fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...Object.keys(WORK)) },
    { weight: 5, arbitrary: fc.constantFrom(...OTHER_ACTIONS) },
    {
      weight: 2,
      arbitrary: fc.constantFrom('reload', 'kill', 'restore', 'fill storage', 'free storage'),
    },
  ),
});

/** All the text in a run, at every step to which Back can return. */
const textIn = ({ journal }) =>
  JSON.stringify([
    journal.config,
    journal.checkpoints.flatMap(({ fileChanges }) =>
      [...fileChanges.values()].map((entry) => Buffer.from(entry?.bytes ?? '').toString()),
    ),
  ]);

async function allReachableText() {
  const tab = await openTab(exercise);
  const texts = [];
  for (const variant of ['one', 'two'])
    for (const driver of ['scripted', 'you']) {
      await tab.act({ type: 'switch', variant, driver });
      texts.push(textIn(tab.run));
    }
  // Looking around can add to the list, and restoring one piece can show that another is part of it.
  const done = new Set();
  for (;;) {
    const left = (await tab.save()).earlier.filter(({ id }) => !done.has(id));
    if (left.length === 0) return texts.join();
    done.add(left[0].id);
    await tab.act({ type: 'restore', id: left[0].id });
    texts.push(textIn(tab.run));
  }
}

test('after any actions, reloads and a second tab, every piece of work can be reached', async () => {
  const property = fc.asyncProperty(
    fc.array(event, { minLength: 10, maxLength: 30 }),
    async (events) => {
      await clearStorage();
      const tabs = [await openTab(exercise), await openTab(exercise)];
      const words = [];
      for (const { tab: index, what } of events) {
        const tab = tabs[index];
        const { save, runId, unsaved } = await tab.update();
        if (what in WORK) {
          words.push(`<work ${words.length}>`);
          await tab.act(WORK[what](words.at(-1)));
        } else if (what === 'reload') {
          // The page has said that it is not saved, and the browser has asked, so the learner stays.
          if (!save.problem) tabs[index] = await openTab(exercise, { current: runId });
        } else if (what === 'kill') {
          tabs[index] = await openTab(exercise, structuredClone({ current: runId, unsaved }));
        } else if (what === 'restore') {
          await tab.act({ type: 'sync' });
          const id = (await tab.save()).earlier.at(-1)?.id;
          if (id) await tab.act({ type: 'restore', id });
        } else if (typeof what === 'string') {
          setStorageFull(what === 'fill storage');
        } else {
          await tab.act(what);
        }
      }
      setStorageFull(false);
      for (const tab of tabs) await tab.act({ type: 'sync' });

      const text = await allReachableText();
      expect(words.filter((word) => !text.includes(word))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: 60 });
});
