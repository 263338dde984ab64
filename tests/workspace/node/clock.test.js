import { expect, test } from 'vitest';
import { sandboxMachine } from '../../../src/course/workbench/sandbox-machine.ts';
import { realClock, START_OF_RUN } from '../../../src/workspace/clock.ts';
import { nodeHosts } from '../../../src/workspace/node-hosts.ts';
import { runProgram } from '../../support/node-program.js';

const IMPORTS = `import { exec } from 'node:child_process';
  import { setTimeout as sleep } from 'node:timers/promises';`;

test('a wait moves every clock that a program can read, by exactly its length', async () => {
  const { stdout } = await runProgram(`${IMPORTS}
    await sleep(86_400_000);
    console.log(Date.now(), new Date().getTime(), performance.now(), new Date(5).getTime());`);
  const now = START_OF_RUN + 86_400_000;
  expect(stdout).toBe(`${now} ${now} 86400000 5\n`);
});

test('timers and commands share one clock', async () => {
  const { stdout } = await runProgram(`${IMPORTS}
    const report = (name) => (error) => console.log(name, performance.now(), error?.killed ?? false);
    exec('sleep 600', { timeout: 30_000 }, report('slow'));
    exec('sleep 20', { timeout: 30_000 }, report('quick'));
    setTimeout(report('timer'), 25_000);`);
  expect(stdout).toBe('quick 20000 false\ntimer 25000 false\nslow 30000 true\n');
});

test('time stands still while a request is answered', async () => {
  const fetch = () =>
    new Promise((resolve) => setTimeout(resolve, 20, { status: 200, headers: {}, body: '' }));
  const source = `const { status } = await fetch('https://api.example', { signal: AbortSignal.timeout(1) });
    console.log(status, performance.now());`;
  expect((await runProgram(source, { fetch })).stdout).toBe('200 0\n');
});

test('on the real clock, a timeout ends a request that gets no answer', async () => {
  const source = `await fetch('https://api.example', { signal: AbortSignal.timeout(5) })
    .catch((error) => console.log(error.name));`;
  const machine = sandboxMachine(nodeHosts, { clock: realClock });
  const { stdout } = await runProgram(source, { machine, fetch: () => new Promise(() => {}) });
  expect(stdout).toBe('TimeoutError\n');
});
