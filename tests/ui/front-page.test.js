import { describe, expect, test } from 'vitest';
import home from '../../content/home.exercise.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { call } from '../../src/models/scripted/script.ts';
import { branchOf } from '../../src/ui/home/branches.ts';
import { durationOf } from '../../src/ui/home/duration.ts';
import { routesThrough } from '../../src/ui/site/routes.ts';
import { openTab } from '../support/storage.js';

const MAIN = 'src/learnpath/main.py';
const labelsOf = ({ arrows }) =>
  arrows.flatMap(({ label, check }) => [label, check?.label].filter(Boolean));

describe('the run', () => {
  test('is drawn from what the engine did, so other files and rules give another diagram', async () => {
    const branch = await branchOf({
      ...home,
      files: { [MAIN]: 'app = FastAPI()\n' },
      settings: { permissions: { allow: ['Edit'], deny: ['Bash(git *)'] } },
    });
    expect(labelsOf(branch)).toEqual(
      expect.arrayContaining([
        'result: 1 line',
        expect.stringMatching(/^allowed: .*`Edit`/),
        expect.stringMatching(/^denied: .*`Bash\(git \*\)`/),
      ]),
    );
    expect(branch.arrows.at(-1).kind).toBe('refusal');
    expect(branch.end).toMatchObject({ kind: 'outcome', changes: [{ added: 1, removed: 1 }] });
  });

  test('fails the build if it asks about something that the page cannot show', async () => {
    const settings = { permissions: { allow: ['Edit'], ask: ['Bash'] } };
    await expect(branchOf({ ...home, settings })).rejects.toThrow('not about Bash');
  });

  test('carries on from a run that was stored with the released script', async () => {
    function* script() {
      yield* call('Grep', { pattern: 'FastAPI\\(' });
      yield* call('Read', { file_path: MAIN });
      const edit = {
        old_string: 'app = FastAPI()',
        new_string: 'app = FastAPI(title="Learnpath")',
      };
      yield* call('Edit', { file_path: MAIN, ...edit });
    }
    await perform(await openTab({ ...home, script }), [move.play]);

    const tab = await openTab(home);
    await perform(tab, [move.approve, move.finish]);
    expect(tab.run.conversation.calls.map(({ name }) => name)).toEqual([
      'Grep',
      'Read',
      'Edit',
      'Bash',
    ]);
    expect((await tab.update()).goals).toMatchObject([{ grade: { met: true } }]);
  });
});

describe('a route', () => {
  const course = ['loop/ask', 'tools/edit', 'tools/edit-or-write'].map((id) => ({
    id: `lessons/${id}`,
  }));
  const lessonsOf = (...lessons) => routesThrough(course, [{ lessons }])[0].lessons;

  test('names lessons or whole modules, and takes each lesson once', () => {
    expect(lessonsOf('tools/edit')).toEqual([course[1]]);
    expect(lessonsOf('loop/ask', 'tools/edit', 'tools')).toEqual(course);
  });

  test('fails the build if it names anything else', () => {
    expect(() => lessonsOf('tools/ed')).toThrow('routes.json names "tools/ed"');
  });

  test.each([
    [[8, 20], '28 min'],
    [[45, 15], '1 h'],
    [[90, 12], '1 h 42 min'],
  ])('with lessons of %j minutes takes %s', (lengths, duration) => {
    expect(durationOf(lengths.map((minutes) => ({ minutes })))).toBe(duration);
  });
});
