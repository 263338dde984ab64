// samples/ holds what each released version wrote. Those files never change, and must always open.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { expect, test } from 'vitest';
import playground from '../../content/playground.exercise.ts';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { parseHarnessFile } from '../../src/storage/harness-file.ts';
import { parsePermissionsPage } from '../../src/storage/permissions-page.ts';
import { parseProgress } from '../../src/storage/progress.ts';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { unpackTrace } from '../../src/storage/trace/saved-trace.ts';
import { unpackOlderWorkspace } from '../../src/storage/workspace/older-versions.ts';
import { importTraces, sourceOf } from '../../src/traces/import/index.ts';

const sample = (name) => readFileSync(`tests/storage/samples/${name}`);

test('version 1 of progress opens', () => {
  expect(parseProgress(`${sample('progress-1.json')}`)).toEqual({
    home: '2026-12-25T12:00:00.000Z',
  });
});

test('version 1 of the permissions page opens', () => {
  expect(parsePermissionsPage(`${sample('permissions-1.json')}`)).toMatchObject({
    mode: 'plan',
    expectations: [{ line: 'ls', want: 'allow' }],
  });
});

test('version 1 of the learner’s harness opens', () => {
  expect(parseHarnessFile(`${sample('harness-1.json')}`)).toEqual({
    source: "console.log('Hello');\n",
    startedAt: 'harness/the-loop/request',
    passed: ['harness/the-loop/request'],
  });
});

test('version 1 of a trace opens whole', async () => {
  const { traces, skipped } = await importTraces(
    [sourceOf('trace', new Blob([sample('trace-1.jsonl')]))],
    savedRunReader,
  );
  const lines = `${sample('trace-1.jsonl')}`
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(traces[0].events).toEqual(lines.slice(1));
  expect(skipped.unknown.size).toBe(0);
});

test('version 1 of a saved trace opens as one file', async () => {
  const { files } = unpackTrace({ version: 1, title: 'Run', savedAt: '2026-12-25', text: 'Text' });
  expect([files[0].name, await files[0].blob.text()]).toEqual(['Run', 'Text']);
});

test('version 1 of a workspace opens at its prompt, and carries on', async () => {
  const session = await ExerciseSession.open(playground, nodePlatform);
  for (const run of unpackOlderWorkspace(deserialize(sample('workspace-1.v8'))))
    await session.restore(run);
  session.returnTo();
  expect(session.run.waiting.for).toBe('approval');
  await perform(session, [move.finish]);
  expect(['mine.txt', 'made.txt'].map((path) => session.attempts.at(-1).file(path))).toEqual([
    'Mine\n',
    'Made\n',
  ]);
  session.close();
});

test.each([
  [() => parseProgress('{"format":"dispatch-lab/progress","version":2}'), /version 2/],
  [() => parseProgress('{ nope'), /not valid JSON/],
  [
    () => parseProgress('{"format":"dispatch-lab/progress","version":1,"completed":{"a":1}}'),
    /not a date/,
  ],
  [() => unpackOlderWorkspace({ format: 'dispatch-lab/workspace', version: 3 }), /version 3/],
  [() => parsePermissionsPage('{"format":"dispatch-lab/permissions","version":1}'), /damaged/],
])('what cannot be opened is refused with its cause (%#)', (open, why) => {
  expect(open).toThrow(why);
});
