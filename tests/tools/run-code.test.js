import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { sessionWith } from '../support/session.js';

test('only what a program prints reaches the model', async () => {
  const session = await sessionWith({ files: { a: 'LONG TEXT', b: 'MORE' } });
  const code =
    "const all = await Promise.all(['a', 'b'].map((file_path) => tools.Read({ file_path }))); console.log(all.length, { ok: true })";
  expect(await session.call('RunCode', { code })).toMatchObject({
    output: '2 {"ok":true}',
    summary: '2 inner calls',
  });
  expect(JSON.stringify(session.run.conversation.request())).not.toContain('LONG TEXT');
});

test('it can reach nothing of the host', async () => {
  const code =
    "console.log(['fetch', 'process', 'require', 'self', 'importScripts'].filter((name) => name in globalThis))";
  expect((await (await sessionWith()).call('RunCode', { code })).output).toBe('[]');
});

test('going back to an inner prompt runs no earlier call again', async () => {
  const session = await sessionWith();
  const code = 'for (const n of [1, 2]) await tools.Bash({ command: `echo ${n} >> log` })';
  await session.do(
    move.call('RunCode', { code }),
    move.approve,
    move.approve,
    move.back,
    move.approve,
  );
  expect(session.file('log')).toBe('1\n2\n');
});

test.each([
  ['while (true) {}', /2 s of computing/],
  [
    "const all = []; for (;;) all.push('x'.repeat(1e6) + all.length, new Uint8Array(1e6))",
    /32 MB of memory/,
  ],
  ["for (;;) await tools.LS({ path: '.' })", /200 calls/],
  ["for (;;) console.log('x'.repeat(1e4))", /too much output/],
  ['(function f() { f(); })()', /stack/],
  ['await new Promise(() => {})', /never happen/],
  ['let let = 1', /SyntaxError/],
  ["await tools.RunCode({ code: '' })", /cannot start another/],
])('%s ends with a reason', async (code, why) => {
  const session = await sessionWith();
  const { failure, text } = await session.call('RunCode', { code });
  expect(failure).toBe('other');
  expect(text).toMatch(why);
});
