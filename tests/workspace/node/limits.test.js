import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/workspace/node/limits.ts';
import { runProgram } from '../../support/node-program.js';
import { createMachine } from '../../support/workbench.js';

const PREAMBLE = `import { exec } from 'node:child_process'; import fs from 'node:fs/promises'; import { createInterface } from 'node:readline/promises'; await fs.writeFile('kept.txt', 'kept'); console.log('started');`;

// On a busy machine, the limit on computing time can come before a count does.
const reasonOrTime = (reason) => expect.stringMatching(new RegExp(`${reason}|s of computing`));

test.each([
  ['a loop', 'for (;;);', 'steps'],
  ['a loop that catches errors', 'for (;;) try { for (;;); } catch {}', 'steps'],
  ['a loop of awaits', 'for (;;) await null;', 'promise callbacks'],
  [
    'a chain of promises',
    '(function again() { Promise.resolve().then(again); })();',
    'promise callbacks',
  ],
  ['a pattern that backtracks', '/(a+)+$/.test("a".repeat(60) + "b");', 'steps'],
  [
    'a wait that watches the clock',
    'for (const end = Date.now() + 1; Date.now() < end; );',
    'readings of the clock',
  ],
  [
    'a loop of slow steps',
    'for (const text = "x".repeat(2e4); ; ) text.toUpperCase();',
    's of computing',
  ],
  [
    'a list that grows',
    'for (const all = []; ; ) all.push(new Array(1e5).fill(0));',
    'MB of memory',
  ],
  [
    'a list that grows and catches errors',
    'for (const all = []; ; ) try { all.push(new Uint8Array(1e6)); } catch {}',
    'MB of memory',
  ],
  ['a text that doubles', 'for (let text = "x"; ; ) text += text;', 'MB of memory'],
  ['one huge array', 'new Uint8Array(2 ** 31 - 1);', 'MB of memory'],
  ['recursion', '(function again() { again(); })();', 'nested too deeply'],
  ['async recursion', 'await (async function again() { await again(); })();', 'nested too deeply'],
  [
    'recursion through a built-in',
    '(function again() { [1].map(again); })();',
    'nested too deeply',
  ],
  ['data that is nested deeply', 'JSON.parse("[".repeat(1e6));', 'nested too deeply'],
  ['a flood of lines', 'for (;;) console.log("x");', 'writes to the terminal'],
  ['a flood of text', 'for (;;) console.log("x".repeat(1e5));', 'characters of output'],
  ['requests', 'for (;;) await fetch("https://api.example");', '200 requests'],
  [
    'large requests',
    'for (;;) await fetch("https://api.example", { method: "POST", body: "x".repeat(2e6) });',
    'characters of requests',
  ],
  ['commands', 'for (;;) await new Promise((done) => exec("true", done));', '200 commands'],
  [
    'questions',
    'for (const terminal = createInterface(process.stdin); ; ) await terminal.question("");',
    '200 questions',
  ],
  ['an interval', 'setInterval(() => {}, 1000);', 'never cleared'],
  ['file calls', 'for (;;) await fs.stat(".");', 'file calls'],
])('%s is stopped with a reason, and nothing is lost', async (_, runaway, reason) => {
  const machine = createMachine();
  const { exitCode, error, stdout } = await runProgram(`${PREAMBLE}\n${runaway}`, {
    machine,
    readLine: async () => 'y',
  });
  expect(error).toMatchObject({ kind: 'limit', message: reasonOrTime(reason) });
  expect(exitCode).toBe(1);
  expect(stdout.slice(0, 8)).toBe('started\n');
  expect(stdout.length).toBeLessThanOrEqual(LIMITS.printedCharacters);

  const next = await runProgram(
    'import fs from "fs/promises"; console.log(await fs.readFile("kept.txt", "utf8"));',
    { machine },
  );
  expect(next).toEqual({ exitCode: 0, stdout: 'kept\n', stderr: '' });
});

test.each([
  'for (;;);',
  'while (true) {}',
  'let n = 0; do n++; while (n > 0);',
  'for (;;) console.log(1);',
  '(function again() { again(); })();',
])('the limit on `%s` points at its line', async (runaway) => {
  expect((await runProgram(`console.log();\n\n${runaway}`)).error.line).toBe(3);
});

test('a program can do plenty within the limits', async () => {
  const { stdout, error } = await runProgram(`
    const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
    let sum = 0;
    for (let n = 0; n < 1e6; n++) sum += n;
    console.log(depth(500), sum, new Uint8Array(64e6).length);`);
  expect({ stdout, error }).toEqual({ stdout: '500 499999500000 64000000\n' });
});

test('a run that overflows the stack leaves the next one its whole depth', async () => {
  const depth = `let depth = 0;
    try { (function again() { depth++; again(); })(); } catch {}
    console.log(depth);`;
  const before = await runProgram(depth);
  expect(Number(before.stdout)).toBeGreaterThan(500);
  for (const runaway of [
    'JSON.parse("[".repeat(1e6));',
    '(function again() { [1].map(again); })();',
  ])
    await runProgram(runaway);
  expect(await runProgram(depth)).toEqual(before);
});
