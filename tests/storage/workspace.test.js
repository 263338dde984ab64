import { readFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { stateOf } from '../../src/runtime/journal.ts';
import { readItems } from '../../src/ui/storage/items.ts';
import { transaction } from '../../src/storage/database.ts';
import { parseStorageSample } from '../support/browser-storage.js';
import { exerciseWith } from '../support/session.js';
import { clearStorage, openTab, setStorageFull } from '../support/storage.js';

async function fillDatabase(file) {
  const { indexedDB } = parseStorageSample(readFileSync(`tests/storage/samples/${file}`, 'utf8'));
  await transaction('readwrite', (table) =>
    indexedDB.forEach(([key, value]) => table.put(key, value)),
  );
  return indexedDB;
}

const openPlayground = () => openTab(playground, { id: 'playground' });

// The samples hold the same work, each as the release that wrote that version stored it.
describe.each([
  [1, 'browser-d115372.json'],
  [2, 'browser-workspace-2.json'],
])('a playground that a browser stored as version %i', (version, file) => {
  async function open(...moves) {
    const [, stored] = (await fillDatabase(file)).find(([key]) => /^\w+:playground$/.test(key));
    expect(stored.version).toBe(version);
    // The first visit migrates it, and the second has only what that left.
    await openPlayground();
    const session = await openPlayground();
    await perform(session, moves);
    return session;
  }

  test('opens at its permission prompt, and does not run the hook again', async () => {
    const session = await open();
    expect(session.run.waiting.for).toBe('approval');
    await perform(session, [move.finish]);
    expect(session.file('README.md')).toContain('# My Learnpath');
    expect(session.file('src/hook.log')).toBe('ran\n');
  });

  test('remembers its directory, its reads, its cached page and its loaded tool', async () => {
    const lines = [
      'Write({"file_path":"../pyproject.toml","content":""})',
      'Write({"file_path":"../CLAUDE.md","content":""})',
      'Write({"file_path":"../.gitignore","content":""})',
      'WebFetch(docs.example.com/routers)',
      'mcp__notes__list',
    ];
    const { run } = await open(move.finish, move.tell(lines.join('\n')), move.finish);
    expect(
      run.conversation.calls.slice(-5).map(({ result }) => result.failure ?? result.summary),
    ).toEqual([
      expect.stringMatching(/^\+0 −/),
      expect.stringMatching(/^\+0 −/),
      'not-read',
      'from the cache',
      '2 lines',
    ]);
  });

  test('goes all the way back, forgetting its reads on the way', async () => {
    const session = await open();
    while (session.run.journal.checkpoints.length > 1) await session.act(move.back);
    const { journal, plan, conversation } = session.run;
    expect([conversation.calls, stateOf(journal, plan.root).filesRead.size]).toEqual([[], 0]);
  });

  test('resumes a program at its inner prompt, with the tools that were chosen', async () => {
    const session = await open({ type: 'switch', variant: 'login', driver: 'you' }, move.approve);
    expect([session.file('log.txt'), session.file('users.py')]).toEqual(['once\n', 'USERS = {}\n']);
    await session.act(move.rerun());
    const offered = session.run.conversation.setup.tools.map(({ name }) => name);
    expect([offered.includes('Glob'), offered.includes('Grep')]).toEqual([true, false]);
  });

  test('still holds back the hooks of a loaded project, through a Reset too', async () => {
    const session = await open(move.variant('own'), { type: 'reset' });
    expect((await session.update()).heldHooks).toEqual(['touch hook-ran']);
    expect(session.file('notes.txt')).toBe('Mine\n');
  });
});

test('an older workspace opens when there is no room to migrate it, and is left as it is', async () => {
  await fillDatabase('browser-d115372.json');
  const before = await readItems();
  setStorageFull(true);
  const session = await openPlayground();
  expect(session.run.waiting.for).toBe('approval');
  expect(await readItems()).toEqual(before);
});

test('what a tab of the older release stores later does not replace newer work', async () => {
  await fillDatabase('browser-d115372.json');
  await (await openPlayground()).do({ type: 'reset' }, move.edit('mine', 'Newer'));
  await fillDatabase('browser-d115372.json');
  const session = await openPlayground();
  expect([session.file('mine'), (await session.save()).earlier.length]).toEqual(['Newer', 1]);
});

test('whatever is done, a reload reads back the same journal', async () => {
  const actions = fc.constantFrom(
    move.call('Read', { file_path: 'README.md' }),
    move.call('Write', { file_path: 'a', content: 'A' }),
    move.call('Bash', { command: 'mkdir -p d && cd d' }),
    move.call('Agent', { description: 'Look', prompt: 'Find `project`.' }),
    move.approve,
    move.alwaysApprove,
    move.back,
    move.edit('a', 'Typed'),
    move.rerun('Again.'),
    { type: 'restart', tools: ['Read', 'Write'] },
  );
  const property = fc.asyncProperty(
    fc.array(actions, { minLength: 5, maxLength: 20 }),
    async (moves) => {
      await clearStorage();
      const session = await openTab(exerciseWith());
      await perform(session, moves);
      expect((await openTab(exerciseWith())).run.journal).toEqual(session.run.journal);
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: 25 });
});

test('a stored run grows in proportion to its calls', async () => {
  const session = await openTab(exerciseWith({ mode: 'acceptEdits', maxTurns: 1000 }));
  async function sizeAfter(calls) {
    for (let made = session.run.conversation.calls.length; made < calls; made += 2) {
      await session.act(move.call('Write', { file_path: `file-${made}.txt`, content: 'Text' }));
      await session.act(move.call('Read', { file_path: `file-${made}.txt` }));
    }
    return serialize(await readItems()).length;
  }
  const [small, large] = [await sizeAfter(60), await sizeAfter(600)];
  expect(large / small).toBeLessThan(10.5);
});
