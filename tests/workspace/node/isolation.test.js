import { expect, onTestFinished, test, vi } from 'vitest';
import { runProgram } from '../../support/node-program.js';

test('a program finds nothing of the page or the host in its global scope', async () => {
  const names = [
    'window',
    'self',
    'document',
    'localStorage',
    'indexedDB',
    'postMessage',
    'XMLHttpRequest',
    'bridge',
    'std',
    'os',
  ];
  const { stdout } = await runProgram(`
    const scope = fetch.constructor('return globalThis')();
    console.log(scope === globalThis, ${JSON.stringify(names)}.filter((name) => name in scope));`);
  expect(stdout).toBe('true []\n');
});

test('a program and its commands have only the environment that they are given', async () => {
  vi.stubEnv('ONLY_ON_THE_HOST', 'dummy');
  onTestFinished(() => vi.unstubAllEnvs());
  const source = `import { exec } from 'node:child_process';
    exec('echo "$GIVEN,$ONLY_ON_THE_HOST"', (_, printed) => console.log(process.env, printed));`;
  const { stdout } = await runProgram(source, { env: { GIVEN: 'yes' } });
  expect(stdout).toBe("{ GIVEN: 'yes' } yes,\n\n");
});

test("a program sees the workspace's files, and not the host's", async () => {
  const { error } = await runProgram(`import { readFile } from 'node:fs/promises';
    await readFile(${JSON.stringify(import.meta.filename)});`);
  expect(error.message).toMatch(/ENOENT/);
});

test('a request goes to the runner as plain values', async () => {
  const fetch = vi.fn(async () => ({ status: 200, headers: {}, body: '' }));
  await runProgram(
    `await fetch('https://api.example/a', { method: 'post', headers: { A: 1 }, body: 'b' });`,
    { fetch },
  );
  const headers = { a: '1', 'content-type': 'text/plain;charset=UTF-8' };
  expect(fetch.mock.calls.map(([request]) => request)).toEqual([
    { url: 'https://api.example/a', method: 'POST', headers, body: 'b' },
  ]);
});

test.each(['./host.ts', 'sandbox:host.ts', 'node:../host.ts', 'constructor'])(
  "a program cannot import the stand-in's own code as %s",
  async (specifier) => {
    expect((await runProgram(`await import('${specifier}');`)).error.kind).toBe('unavailable');
  },
);

test('what one run changes reaches neither the next run nor the host', async () => {
  const env = {};
  const first = await runProgram(
    'globalThis.left = Array.prototype.left = process.env.left = "1";',
    { env },
  );
  const second = await runProgram('console.log(globalThis.left, [].left, process.env.left);', {
    env,
  });
  expect([first.exitCode, second.stdout]).toEqual([0, 'undefined undefined undefined\n']);
  expect([globalThis.left, [].left, env.left]).toEqual([undefined, undefined, undefined]);
});

test('each run gets random numbers of its own', async () => {
  const draw = async () => (await runProgram('console.log(Math.random());')).stdout;
  expect(new Set([await draw(), await draw(), await draw()]).size).toBe(3);
});

test('runs that overlap share nothing', async () => {
  const source = (name) => `globalThis.owner = '${name}';
    await fetch('https://api.example');
    console.log(owner);`;
  await runProgram('');
  const runs = await Promise.all(['a', 'b', 'c'].map((name) => runProgram(source(name))));
  expect(runs.map(({ stdout }) => stdout)).toEqual(['a\n', 'b\n', 'c\n']);
});
