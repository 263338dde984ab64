import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, percentile, timed } from './support.js';

const RUNS = 21;
const allow = Array.from({ length: 100 }, (_, n) => `Bash(npm run task${n} *)`);
const SETTINGS = { permissions: { allow, deny: ['Read(.env)'] } };
/** A denial costs the most, because each of the other ways in is judged too. */
const CALL = 'npm run task7 && cat .env';

export default async () => {
  const project = mkdtempSync(join(tmpdir(), 'why-'));
  mkdirSync(join(project, '.claude'));
  writeFileSync(join(project, '.claude/settings.json'), JSON.stringify(SETTINGS));
  const node = (...args) => execFileSync(process.execPath, args, { env: { HOME: project } });
  const why = () => node('bin/cli/main.js', 'why', CALL, '--project', project, '--json');

  const [bare, answers] = [[], []];
  try {
    if (JSON.parse(why()).verdict !== 'deny') throw new Error('`why` gave the wrong verdict.');
    // The two take turns, so that a busy moment slows both.
    while (answers.length < RUNS) {
      bare.push(await timed(() => node('-e', '0')));
      answers.push(await timed(why));
    }
  } finally {
    rmSync(project, { recursive: true });
  }
  const [start, answer] = [percentile(bare, 0.5), percentile(answers, 0.5)];
  return [
    {
      measure: '`why`, for a denial',
      value: answer,
      unit: 'ms',
      baseline: `a bare start of Node, ${figure(start, 'ms')}`,
      target: '3 times, or 300 ms',
    },
  ];
};
