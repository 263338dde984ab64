import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { allOnPath } from '../scripts/setup/system.js';
import { ExerciseSession } from '../src/course/exercise-session.ts';
import { defineOpenExercise } from '../src/course/exercise/exercise.ts';
import { move } from '../src/course/exercise/moves.ts';
import { nodePlatform } from '../src/course/node-platform.ts';
import { figure, median, timed } from './support.js';

const PATTERN = 'needle_\\d+7\\b';

const files = Object.fromEntries(
  Array.from({ length: 10_000 }, (_, n) => [
    `pkg${n % 100}/module${n}.py`,
    `${'def handler(request):\n    return request.json()\n'.repeat(40)}needle_${n}\n`,
  ]),
);

/** npm puts the WebAssembly build's own `rg` first on PATH. */
const nativeRipgrep = allOnPath('rg').find((file) => !file.includes('node_modules'));

async function native() {
  if (!nativeRipgrep) return 'no native rg on PATH';
  const folder = mkdtempSync(join(tmpdir(), 'grep-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const time = await median(5, () =>
    timed(() => spawnSync(nativeRipgrep, ['-l', PATTERN, folder])),
  );
  rmSync(folder, { recursive: true });
  return `native rg, ${figure(time, 'ms')}`;
}

export default async () => {
  const session = await ExerciseSession.open(
    defineOpenExercise({
      title: '',
      tabs: [],
      workspace: 'project',
      prompt: 'Go.',
      tools: ['Grep'],
      files,
    }),
    nodePlatform,
  );
  const value = await median(5, () =>
    timed(() => session.act(move.call('Grep', { pattern: PATTERN }))),
  );
  const { summary } = session.run.conversation.calls.at(-1).result;
  if (summary !== '250 of 999 files') throw new Error(`The search found ${summary}.`);
  return [
    {
      measure: 'Grep over 10,000 files of 1.9 kB',
      value,
      unit: 'ms',
      baseline: await native(),
      target: '1,500 ms',
    },
  ];
};
