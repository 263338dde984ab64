import { describe, expect, test } from 'vitest';
import { runProgram } from '../../support/node-program.js';
import { createMachine } from '../../support/workbench.js';

const READLINE = `import { createInterface } from 'node:readline/promises';
const terminal = createInterface({ input: process.stdin, output: process.stdout });`;

describe('an error points at its line', () => {
  const THREE_LINES =
    'interface Box {\n  value: number }\nasync function noop<T>(): Promise<void> {}\n';

  test.each([
    ['const = 1;', 'syntax', /^SyntaxError: /],
    ['let noop;', 'syntax', /^SyntaxError: Identifier 'noop' has already been declared$/],
    ['enum Colour { Red }', 'syntax', /enum is not supported/],
    ['missing();', 'uncaught', /^ReferenceError: .*missing/],
    ['const box: any = {}; box.a.b;', 'uncaught', /^TypeError: .*'b' of undefined/],
    ['const { value } = undefined;', 'uncaught', /^TypeError: /],
    ['throw { status: 529 };', 'uncaught', /^Uncaught \{ status: 529 \}$/],
    ['JSON.parse("{");', 'uncaught', /^SyntaxError: /],
    ['await new Response("{").json();', 'uncaught', /^SyntaxError: /],
    ['await fetch("nonsense");', 'uncaught', /Failed to parse URL/],
    ['await (await import("node:fs/promises")).stat("x");', 'uncaught', /ENOENT/],
    [
      'import { exec } from "node:child_process"; exec("false", (e) => { throw e; });',
      'uncaught',
      /Command failed: false/,
    ],
  ])('%s', async (statement, kind, message) => {
    expect(await runProgram(`${THREE_LINES}${statement}\nconsole.log();`)).toMatchObject({
      exitCode: 1,
      error: { kind, message: expect.stringMatching(message), line: 4 },
    });
  });

  test('a request that gets no response', async () => {
    const fetch = () => Promise.reject(new Error('Only the API can be reached.'));
    const { error } = await runProgram('\nawait fetch("https://api.example");', { fetch });
    expect(error).toEqual({
      kind: 'uncaught',
      message: 'TypeError: fetch failed (Only the API can be reached.)',
      line: 2,
    });
  });
});

test("an error of the program's own class points at where it was first thrown", async () => {
  const { error } = await runProgram(`class Base extends Error { name = 'Base'; }
    class Busy extends Base { constructor() { super('See agent.ts:9'); } }
    try { throw new Busy(); }
    catch (error) { console.log(error.stack); throw error; }`);
  expect(error).toEqual({ kind: 'uncaught', message: 'Base: See agent.ts:9', line: 3 });
});

describe('what the sandbox lacks is reported with what it has, even if the error is caught', () => {
  const caught = (statement) => `try { ${statement} } catch {} console.log('went on');`;
  const withModule = (name, statement) => `import it from '${name}'; ${caught(statement)}`;

  test.each([
    ['import { readFileSync } from "node:fs";', /^node:fs is not .* node:fs\/promises, node:path/],
    ['import Anthropic from "@anthropic-ai/sdk";', /^@anthropic-ai\/sdk is not .* can import/],
    ['import "./other.ts";', /^\.\/other\.ts is not/],
    ['import { nonsense } from "path";', /^nonsense is not .* node:path has resolve, join/],
    [
      `import { execSync } from "node:child_process"; ${caught('execSync("ls")')}`,
      /^execSync is not .* has exec, execFile and spawn\.$/,
    ],
    [caught('require("fs")'), /^require is not .* can import/],
    [caught('new WebSocket("")'), /^WebSocket is not .* has console, process/],
    [caught('console.table([])'), /^table is not .* console has log/],
    [caught('process.stdin.on("data", () => {})'), /node:readline\/promises has createInterface/],
    [caught('for await (const _ of process.stdin);'), /readline\/promises has createInterface/],
    [caught('process.kill(process.pid)'), /^Signalling the program itself is not/],
    [caught('await Array.fromAsync([])'), /^fromAsync is not/],
    [withModule('fs/promises', '(await it.stat(".")).ino'), /^ino is not .* size, mtime/],
    [
      withModule('fs/promises', 'await it.stat(".", { bigint: true })'),
      /^The option bigint is not/,
    ],
    [
      withModule('fs/promises', 'await it.writeFile("a", "", { flag: "r+" })'),
      /^The flag r\+ is not/,
    ],
    [
      withModule('fs/promises', 'await it.readFile(new URL(import.meta.url))'),
      /^A URL as a path is not/,
    ],
    [withModule('readline/promises', 'it.createInterface({ input: {} })'), /has process\.stdin\.$/],
    [
      withModule(
        'child_process',
        'const { stdin } = it.spawn("cat"); await new Promise(setImmediate); stdin.end("late")',
      ),
      /^Writing to a command after/,
    ],
    [caught('new Response("").body.getReader()'), /^Streaming a body is not/],
  ])('%s', async (statement, message) => {
    expect(await runProgram(`\n${statement}`)).toMatchObject({
      exitCode: 1,
      stdout: '',
      error: { kind: 'unavailable', message: expect.stringMatching(message), line: 2 },
    });
  });

  test('a dynamic import', async () => {
    expect(await runProgram(caught('await import("node:net")'))).toMatchObject({
      stdout: '',
      error: { kind: 'unavailable', message: expect.stringMatching(/^node:net is not/) },
    });
  });
});

describe('a program that would never end in a terminal', () => {
  test('leaves readline open', async () => {
    const { error } = await runProgram(`${READLINE}\nawait terminal.question('? ');`, {
      answers: ['y'],
    });
    expect(error).toEqual({ kind: 'hang', message: expect.stringMatching(/close\(\)/), line: 2 });
  });

  test('asks two questions at once', async () => {
    const { error } = await runProgram(
      `${READLINE}\nawait Promise.all([1, 2].map(() => terminal.question('? ')));`,
      { answers: ['y'] },
    );
    expect(error).toEqual({
      kind: 'hang',
      message: expect.stringMatching(/one question at a time/),
      line: 3,
    });
  });

  test('waits for a command that never ends', async () => {
    const { error } = await runProgram(
      'import { exec } from "node:child_process"; exec("sleep infinity");',
    );
    expect(error).toEqual({
      kind: 'hang',
      message: expect.stringMatching(/command that never ends/),
    });
  });

  test.each(['process.exit(0)', 'terminal.pause()', 'process.stdin.destroy()'])(
    'is not one that calls %s with readline open',
    async (call) => {
      expect(await runProgram(`${READLINE}\n${call};`)).toEqual({
        exitCode: 0,
        stdout: '',
        stderr: '',
      });
    },
  );
});

test('nothing happens after process.exit, even if the program catches it', async () => {
  const source = 'try { process.exit(4); } catch {} finally { console.log("after"); } for (;;);';
  expect(await runProgram(source)).toEqual({ exitCode: 4, stdout: '', stderr: '' });
});

describe('a signal', () => {
  const INTERRUPTED = { exitCode: 130, stdout: '', error: { kind: 'interrupted' } };

  test('that has already aborted lets nothing run', async () => {
    expect(await runProgram('console.log(1);', { signal: AbortSignal.abort() })).toMatchObject(
      INTERRUPTED,
    );
  });

  test('stops a program that is waiting, with its request and its commands', async () => {
    const machine = createMachine();
    const stop = new AbortController();
    let requestSignal;
    const fetch = (_, signal) => {
      requestSignal = signal;
      setTimeout(() => stop.abort());
      return new Promise(() => {});
    };
    const source = `import { exec } from 'node:child_process';
      exec('sleep 5; echo late > late.txt');
      await new Promise(setImmediate);
      await fetch('https://api.example').finally(() => console.log('after'));`;
    expect(await runProgram(source, { machine, fetch, signal: stop.signal })).toMatchObject(
      INTERRUPTED,
    );
    expect(requestSignal.aborted).toBe(true);

    await runProgram('setTimeout(() => {}, 10_000);', { machine });
    expect(machine.texts()).toEqual({});
  });
});
