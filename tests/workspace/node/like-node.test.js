// Each program runs in the stand-in and in the real Node, and has to do the same in both.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runProgram } from '../../support/node-program.js';
import { realMachine } from '../../support/real-machine.js';
import { createMachine } from '../../support/workbench.js';

const PROGRAMS = join(import.meta.dirname, 'programs');
const PROJECT = {
  files: { 'notes.txt': 'Notes\n', 'docs/a.md': '# A\n' },
  links: { link: 'notes.txt', dangling: 'nowhere.txt', loop: 'loop' },
  answers: ['y', ' twö ', ''],
};

const folder = mkdtempSync(join(tmpdir(), 'like-node-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runInBoth(source) {
  return Promise.all(
    [createMachine(), realMachine(folder)].map(async (machine) => ({
      ...(await runProgram(source, { machine, ...PROJECT })),
      files: machine.texts(),
    })),
  );
}

test.each(readdirSync(PROGRAMS))('%s prints, writes and exits as it does in Node', async (name) => {
  const [sandbox, real] = await runInBoth(readFileSync(join(PROGRAMS, name), 'utf8'));
  expect(real.stdout).not.toBe('');
  expect(sandbox.error).toEqual(real.error);
  expect(sandbox.stdout).toBe(real.stdout);
  expect(sandbox).toEqual(real);
});

test.each([
  ['at the top level', 'throw new RangeError("no");'],
  ['in a timer', 'setTimeout(() => { throw new Error("no"); });'],
  ['in a microtask', 'queueMicrotask(() => { throw new Error("no"); });'],
  [
    'in a call that is not awaited',
    'async function main() { await 1; throw new Error("no"); } main();',
  ],
  ['in a chain with no catch', 'Promise.resolve().then(() => { throw new Error("no"); });'],
  [
    'in a promise that is awaited too late',
    'const p = Promise.reject(new Error("no")); await new Promise(setImmediate); await p.catch(() => {});',
  ],
  [
    'from a file that is missing',
    'import { readFile } from "node:fs/promises"; readFile("missing");',
  ],
  [
    'from a child with no listener',
    'import { spawn } from "node:child_process"; spawn("no-such-program");',
  ],
])('an error %s ends the program, as it does in Node', async (_, source) => {
  const [sandbox, real] = await runInBoth(`console.log("before");\n${source}`);
  expect(real.exitCode).toBe(1);
  expect(sandbox).toMatchObject({
    exitCode: 1,
    stdout: real.stdout,
    error: { ...real.error, line: 2 },
  });
});

test('an await that nothing can end gives the exit code that Node gives', async () => {
  const [sandbox, real] = await runInBoth('await new Promise(() => {});');
  expect(sandbox.exitCode).toBe(real.exitCode);
  expect(sandbox.error.message).toMatch(/unsettled top-level await/);
});
