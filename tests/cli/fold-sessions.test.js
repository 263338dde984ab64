// The commands read a session at a time, on several threads. The page imports all the files together,
// with more of their text. Both must give the same answer.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { findFiles } from '../../src/cli/find-files.ts';
import { foldSessions } from '../../src/cli/sessions/fold-sessions.ts';
import { callLogOf } from '../../src/traces/call-log.ts';
import { censusOf, Tally } from '../../src/traces/census.ts';
import { censusJson, remarksOn } from '../../src/traces/report.ts';
import { transcriptFolder } from '../support/transcript-folders.js';
import { assistant, lines, load, use } from '../support/transcripts.js';

const SAMPLES = ['tests/traces/samples', 'content/traces'].map((path) => resolve(path));

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'sessions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const importAll = (paths) =>
  load(Object.fromEntries(findFiles(paths).files.map(({ name }) => [name, readFileSync(name)])));

async function expectSameCensus(paths, threads) {
  const { fold, sessions, ...report } = await foldSessions(
    paths,
    'outline',
    (ids) => new Tally(ids),
    threads,
  );
  const imported = await importAll(paths);
  expect(censusJson(fold.census(), report)).toBe(censusJson(censusOf(imported.traces), imported));
  expect([sessions, remarksOn(report)]).toEqual([imported.traces.length, remarksOn(imported)]);
}

async function expectSameCalls(paths, threads) {
  const { fold } = await foldSessions(paths, 'calls', () => new Set(), threads);
  expect([...fold]).toEqual((await importAll(paths)).traces.map(callLogOf));
}

test.each([1, 2, 3])('the samples count the same with %i threads', async (threads) => {
  await expectSameCensus(SAMPLES, threads);
  await expectSameCalls(SAMPLES, threads);
});

test('each sample counts the same by itself', async () => {
  for (const { name } of findFiles(SAMPLES).files) await expectSameCensus([name]);
});

test.each([
  [1, 200],
  [2, 4],
])('generated folders count the same with %i threads', { timeout: 60_000 }, (threads, numRuns) =>
  fc.assert(
    fc.asyncProperty(transcriptFolder, async (files) => {
      const paths = [folderOf(files)];
      await expectSameCensus(paths, threads);
      if (threads === 1) await expectSameCalls(paths, threads);
    }),
    { seed: threads, numRuns },
  ),
);

test('sessions are folded in order, though another thread finishes later ones first', async () => {
  const session = (name, calls) =>
    Array.from({ length: calls }, (_, n) =>
      lines(assistant(`${name}${n}`, [use(`${name}${n}`, 'Edit')])),
    ).join('');
  const files = {
    a: session('a', 20_000),
    b: session('b', 1),
    c: session('c', 9000),
    d: session('d', 2),
  };
  await expectSameCensus([folderOf(files)], 3);
}, 60_000);

test('a usual folder is read once, though it has subagents, copies and other files', async () => {
  const first = lines(assistant('m1', [use('t1', 'Agent')]));
  const folder = folderOf({
    's.jsonl': first,
    's/subagents/agent-a.jsonl': lines(assistant('m2', [], { isSidechain: true, agentId: 'a' })),
    's/subagents/agent-a.meta.json': '{"toolUseId":"t1"}',
    's/subagents/agent-b.jsonl': '',
    'agent-c.jsonl': lines(assistant('m3', [], { isSidechain: true, agentId: 'c' })),
    's/tool-results/t1.txt': 'Done.',
    'with-copy.jsonl': first,
  });
  let readings = 0;
  const { sessions } = await foldSessions([folder], 'outline', () => (readings++, new Tally()));
  expect([sessions, readings]).toEqual([2, 1]);
});

test.skipIf(process.platform === 'win32')('a pipe is counted with the files beside it', () => {
  const [first, second] = ['s1', 's2'].map((name) => `${SAMPLES[0]}/relay-same-id/${name}.jsonl`);
  const census = [process.execPath, 'src/cli/main.ts', 'census', first];
  const piped = execFileSync('sh', ['-c', 'cat "$0" | "$@" /dev/stdin', second, ...census], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(piped).toContain('Read');
  expect(piped).toBe(
    spawnSync(census[0], [...census.slice(1), second], { encoding: 'utf8' }).stdout,
  );
});
