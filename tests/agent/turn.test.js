import { expect, test } from 'vitest';
import { z } from 'zod';
import { move } from '../../src/course/exercise/moves.ts';
import { tryCall } from '../../src/models/scripted/script.ts';
import { sessionWith } from '../support/session.js';

function probes() {
  const log = [];
  const tool = (name, readOnly) => ({
    name,
    readOnly,
    description: '',
    category: 'custom',
    input: z.object({}),
    access: () => ({ kind: 'tool', unasked: true }),
    async run() {
      log.push(`+${name}`);
      await new Promise((resolve) => setImmediate(resolve));
      log.push(`-${name}`);
      return { output: name };
    },
  });
  return { log, tools: [tool('r', true), tool('w', false)] };
}

test('read-only calls run together, others alone, and all results go back in one message', async () => {
  const { log, tools } = probes();
  const session = await sessionWith({ tools });
  await session.do(move.together(...[...'rrww'].map((name) => ({ name, input: {} }))));
  expect(log.join(' ')).toBe('+r +r -r -r +w -w +w -w');
  const { messages } = session.run.conversation.request();
  expect(messages.at(-1).content.map((block) => block.tool_use_id)).toEqual(
    messages.at(-2).content.map(({ id }) => id),
  );
});

test.each([
  ['Nope', {}, 'unknown-tool'],
  ['Read', null, 'bad-input'],
  ['Read', { file_path: 7 }, 'bad-input'],
  ['Bash', { command: 'ls', extra: 1 }, 'bad-input'],
])('a malformed call is a result: %s %j', async (name, input, failure) => {
  const session = await sessionWith();
  expect(await session.call(name, input)).toMatchObject({ failure });
  expect(session.run.waiting).toEqual({ for: 'response' });
});

test('the turn limit stops a model that never ends', async () => {
  const session = await sessionWith({
    maxTurns: 3,
    *script() {
      for (;;) yield* tryCall('LS', { path: '.' });
    },
  });
  await session.do(move.finish);
  expect(session.run.conversation.calls).toHaveLength(3);
  expect(session.run.journal.events.at(-1)).toMatchObject({ type: 'stop', reason: 'turn-limit' });
});

test.each([
  ['an interruption', move.interrupt],
  ['a bare no', move.reject()],
])('%s ends the turn, and leaves no call without a result', async (_, ending) => {
  const session = await sessionWith();
  await session.do(
    move.together(
      ...['a', 'b'].map((file_path) => ({ name: 'Write', input: { file_path, content: '' } })),
    ),
    ending,
  );
  expect(session.run.waiting).toEqual({ for: 'prompt' });
  expect(session.run.conversation.calls.map(({ result }) => Boolean(result.failure))).toEqual([
    true,
    true,
  ]);
  expect([session.file('a'), session.file('b')]).toEqual([undefined, undefined]);
});

test('"don\'t ask again" adds to the local settings, and keeps what is there', async () => {
  const session = await sessionWith({
    files: { '.claude/settings.local.json': '\uFEFF{ "env": { "A": "1" } }' },
  });
  await session.do(move.call('Bash', { command: 'npm run build' }), move.alwaysApprove);
  expect(JSON.parse(session.file('.claude/settings.local.json'))).toEqual({
    env: { A: '1' },
    permissions: { allow: ['Bash(npm run *)'] },
  });
  expect((await session.call('Bash', { command: 'echo $A' })).output).toBe('1');
});

test('nor does it overwrite local settings that are broken', async () => {
  const session = await sessionWith({ files: { '.claude/settings.local.json': '{ broken' } });
  await session.do(move.call('Bash', { command: 'npm run build' }), move.alwaysApprove);
  expect(session.file('.claude/settings.local.json')).toBe('{ broken');
  expect(session.run.conversation.calls[0].result.output).toContain('the rule was not saved');
});
