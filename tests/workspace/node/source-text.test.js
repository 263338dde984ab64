import { expect, test } from 'vitest';
import { runProgram } from '../../support/node-program.js';

const BODY = 'const text: string = `é\n😀`;\nconsole.log(JSON.stringify(text));\n';
const fromWindows = (source) => `\uFEFF${source.replaceAll('\n', '\r\n')}`;

test.each([
  ['ends well', BODY, undefined],
  ['starts with #!', `#!/usr/bin/env node\n${BODY}`, undefined],
  ['has a syntax error', `${BODY}const = 1;\n`, 4],
  ['throws', `${BODY}missing();\n`, 4],
  ['imports what is not there', `${BODY}import 'node:net';\n`, 4],
])('a byte-order mark and CRLF change nothing in a program that %s', async (_, source, line) => {
  const clean = await runProgram(source);
  expect(clean.error?.line).toBe(line);
  expect(await runProgram(fromWindows(source))).toEqual(clean);
});

test('a NUL in a string does not cut the program short', async () => {
  expect((await runProgram("console.log('a\0b');")).stdout).toBe('a\0b\n');
});
