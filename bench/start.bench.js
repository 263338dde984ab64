import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { figure, median, timed } from './support.js';

const timeScript = (...args) =>
  timed(() => execFileSync('npm', ['run', '-s', ...args], { stdio: 'ignore' }));

/** The time from `npm start` until it prints the course's address. */
async function timeStart() {
  const start = performance.now();
  // npm starts the server as a grandchild, so they get a process group that can be stopped whole.
  const npm = spawn('npm', ['start', '-s', '--', '--port', '0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const output of npm.stdout) {
    if (!String(output).includes('Dispatch Lab is at')) continue;
    const elapsed = performance.now() - start;
    process.kill(-npm.pid);
    await once(npm, 'exit');
    return elapsed;
  }
  throw new Error('`npm start` ended without serving the course.');
}

export default async () => {
  const build = await median(3, () => timeScript('build'));
  const start = await median(5, timeStart);
  const other = await median(5, () => timeScript('census', '--', '--help'));
  return [
    {
      measure: '`npm start`, with nothing changed',
      value: start / 1000,
      unit: 's',
      baseline: `\`census --help\`, ${figure(other / 1000, 's')}, so ${figure(start / other, 'times')}`,
      target: '3 times',
    },
    { measure: 'A full build', value: build / 1000, unit: 's' },
  ];
};
