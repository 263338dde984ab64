import { readFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { copyJournal, stateOf } from '../../src/runtime/journal.ts';
import {
  amendmentTracker,
  packSession,
  unpackSession,
} from '../../src/storage/workspace/workspace.ts';
import { parseStorageSample } from '../support/browser-storage.js';
import { sessionWith } from '../support/session.js';

const savedOf = ({ run }) => {
  const current = { variant: 'main', driver: 'you' };
  return { current, runs: [{ ...current, journal: copyJournal(run.journal) }] };
};

// Both samples were left by the same clicks, each in the release that wrote that version.
describe.each([
  [1, 'browser-d115372.json'],
  [2, 'browser-workspace-2.json'],
])('a playground that a browser stored as version %i', (version, file) => {
  async function open(...moves) {
    const { indexedDB } = parseStorageSample(readFileSync(`tests/storage/samples/${file}`, 'utf8'));
    const [, stored] = indexedDB.find(([key]) => key === 'workspace:playground');
    const amendments = indexedDB
      .filter(([key]) => key[0] === 'workspace:playground')
      .map(([, value]) => value);
    expect(stored.version).toBe(version);

    const session = await ExerciseSession.open(
      playground,
      nodePlatform,
      unpackSession(stored, amendments),
    );
    onTestFinished(() => session.close());
    await perform(session, moves);
    return session;
  }
  const fileIn = ({ run }, path) => run.workspace.files.readText(`${run.plan.root}/${path}`);

  test('opens at its permission prompt, and does not run the hook again', async () => {
    const session = await open();
    expect(session.run.waiting.for).toBe('approval');
    await perform(session, [move.finish]);
    expect(fileIn(session, 'README.md')).toContain('# My Learnpath');
    expect(fileIn(session, 'src/hook.log')).toBe('ran\n');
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
    expect([fileIn(session, 'log.txt'), fileIn(session, 'users.py')]).toEqual([
      'once\n',
      'USERS = {}\n',
    ]);
    await session.act(move.rerun());
    const offered = session.run.conversation.setup.tools.map(({ name }) => name);
    expect([offered.includes('Glob'), offered.includes('Grep')]).toEqual([true, false]);
  });

  test('still holds back the hooks of a loaded project, through a Reset too', async () => {
    const session = await open(move.variant('own'), { type: 'reset' });
    expect((await session.update()).heldHooks).toEqual(['touch hook-ran']);
    expect(fileIn(session, 'notes.txt')).toBe('Mine\n');
  });
});

test('whatever is done, the stored session and its amendments read back as the journal', async () => {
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
      const session = await sessionWith();
      const amendmentOf = amendmentTracker();
      const whole = structuredClone(packSession(savedOf(session)));
      amendmentOf(savedOf(session));
      const amendments = [];
      for (const next of moves) {
        await session.do(next);
        amendments.push(structuredClone(amendmentOf(savedOf(session))));
      }
      expect(unpackSession(whole, amendments)).toEqual(savedOf(session));
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: 25 });
});

test('a stored run grows in proportion to its calls', async () => {
  const session = await sessionWith({ mode: 'acceptEdits', maxTurns: 1000 });
  async function sizeAfter(calls) {
    for (let made = session.run.conversation.calls.length; made < calls; made += 2) {
      await session.call('Write', { file_path: `file-${made}.txt`, content: 'Text' });
      await session.call('Read', { file_path: `file-${made}.txt` });
    }
    return serialize(packSession(savedOf(session))).length;
  }
  const [small, large] = [await sizeAfter(60), await sizeAfter(600)];
  expect(large / small).toBeLessThan(10.5);
});
