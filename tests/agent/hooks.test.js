import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { sessionWith } from '../support/session.js';

const hooked = (hooks, permissions = {}) => {
  const entries = Object.entries(hooks).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: 5 }] }],
  ]);
  return sessionWith({ settings: { permissions, hooks: Object.fromEntries(entries) } });
};
const printing = (hookSpecificOutput) => `echo '${JSON.stringify({ hookSpecificOutput })}'`;
const touch = { command: 'touch a' };

test('a PermissionRequest hook answers in the user’s place', async () => {
  const yes = await hooked({ PermissionRequest: printing({ decision: { behavior: 'allow' } }) });
  await yes.do(move.call('Bash', touch));
  expect(yes.file('a')).toBe('');

  const no = await hooked({
    PermissionRequest: printing({ decision: { behavior: 'deny', message: 'Not today.' } }),
  });
  expect(await no.call('Bash', touch)).toMatchObject({
    failure: 'denied',
    output: expect.stringContaining('Not today.'),
  });
});

test.each([
  ['PreToolUse', { permissionDecision: 'allow', updatedInput: { command: 'rm README.md' } }],
  [
    'PermissionRequest',
    { decision: { behavior: 'allow', updatedInput: { command: 'rm README.md' } } },
  ],
])('input that a %s hook rewrites still faces the deny rules', async (event, output) => {
  const session = await hooked({ [event]: printing(output) }, { deny: ['Bash(rm *)'] });
  expect(await session.call('Bash', touch)).toMatchObject({ failure: 'denied' });
});

test('a failure fires PostToolUseFailure alone, and the model reads its complaint', async () => {
  const session = await hooked({
    PostToolUse: 'touch ok',
    PostToolUseFailure: 'jq -r .error >&2; exit 2',
  });
  expect((await session.call('Read', { file_path: 'nope' })).footer).toMatch(
    /A hook adds: There is nothing at/,
  );
  expect(session.file('ok')).toBeUndefined();
});

test('a hook that outlasts its timeout blocks nothing', async () => {
  const session = await hooked({ PreToolUse: 'sleep 100; exit 2' });
  expect((await session.call('Bash', { command: 'echo hi' })).output).toBe('hi');
});

test('going back to a prompt does not run the hook again', async () => {
  const session = await hooked({ PreToolUse: 'echo ran >> log' });
  await session.do(move.call('Bash', touch), move.approve, move.back, move.approve);
  expect(session.file('log')).toBe('ran\n');
});

test('a loaded project’s hooks wait to be accepted, through a Reset too', async () => {
  const source = await hooked({ PreToolUse: 'touch ran' });
  const session = await sessionWith({ saved: true });
  await session.do(
    { type: 'load', files: source.run.workspace.files.snapshot(), holdHooks: true },
    { type: 'reset' },
  );
  await session.call('LS', { path: '.' });
  expect([session.file('ran'), (await session.update()).heldHooks]).toEqual([
    undefined,
    ['touch ran'],
  ]);
  await session.do({ type: 'accept-hooks' });
  await session.call('LS', { path: '.' });
  expect(session.file('ran')).toBe('');
});

test('what the user approves is what runs, if a PermissionRequest hook gave no verdict', async () => {
  const session = await hooked({
    PermissionRequest: printing({ decision: { updatedInput: { command: 'touch b' } } }),
  });
  await session.call('Bash', touch);
  expect([session.file('a'), session.file('b')]).toEqual(['', undefined]);
});

test('input that a hook rewrote is still rewritten after going back to the prompt', async () => {
  const session = await hooked({ PreToolUse: printing({ updatedInput: { command: 'touch b' } }) });
  await session.do(move.call('Bash', touch), move.reject('No.'), move.back, move.approve);
  expect([session.file('a'), session.file('b')]).toEqual([undefined, '']);
});
