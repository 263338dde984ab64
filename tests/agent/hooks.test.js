import { expect, onTestFinished, test, vi } from 'vitest';
import { reuseRecordedStages } from '../../src/agent/dispatch/resume.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { PermissionChecker } from '../../src/permissions/checker.ts';
import { toolNamed } from '../../src/tools/index.ts';
import { sessionWith } from '../support/session.js';

const hooked = (hooks, permissions = {}) => {
  const entries = Object.entries(hooks).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: 5 }] }],
  ]);
  return sessionWith({ settings: { permissions, hooks: Object.fromEntries(entries) } });
};
const echoing = (json) => `echo '${JSON.stringify(json)}'`;
const printing = (hookEventName, fields) =>
  echoing({ hookSpecificOutput: { hookEventName, ...fields } });
const touch = { command: 'touch a' };

test('a PermissionRequest hook answers in the user’s place', async () => {
  const yes = await hooked({
    PermissionRequest: printing('PermissionRequest', { decision: { behavior: 'allow' } }),
  });
  await yes.do(move.call('Bash', touch));
  expect(yes.file('a')).toBe('');

  const no = await hooked({
    PermissionRequest: printing('PermissionRequest', {
      decision: { behavior: 'deny', message: 'Not today.' },
    }),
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
  const session = await hooked({ [event]: printing(event, output) }, { deny: ['Bash(rm *)'] });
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
    PermissionRequest: printing('PermissionRequest', {
      decision: { updatedInput: { command: 'touch b' } },
    }),
  });
  await session.call('Bash', touch);
  expect([session.file('a'), session.file('b')]).toEqual(['', undefined]);
});

test('input that a hook rewrote is still rewritten after going back to the prompt', async () => {
  const session = await hooked({
    PreToolUse: printing('PreToolUse', { updatedInput: { command: 'touch b' } }),
  });
  await session.do(move.call('Bash', touch), move.reject('No.'), move.back, move.approve);
  expect([session.file('a'), session.file('b')]).toEqual([undefined, '']);
});

const deny = { permissionDecision: 'deny' };

test.each([
  ['PreToolUse', echoing({ hookSpecificOutput: deny }), 'without "hookEventName": "PreToolUse"'],
  ['PreToolUse', printing('PostToolUse', deny), 'without "hookEventName": "PreToolUse"'],
  [
    'PreToolUse',
    printing('PreToolUse', { permissionDecision: 'block' }),
    'without a valid hookSpecificOutput.permissionDecision',
  ],
  ['PreToolUse', printing('PreToolUse', { permissionDecision: 'defer' }), 'asked to defer'],
  ['PreToolUse', echoing(deny), 'count only inside hookSpecificOutput'],
  ['PreToolUse', `echo checking; ${printing('PreToolUse', deny)}`, 'not one whole JSON object'],
  ['PreToolUse', 'echo "{oops}"', 'does not parse'],
  ['PreToolUse', 'sleep 100', 'timed out, which blocks nothing'],
  ['PreToolUse', 'cat /dev/stdin', 'could not open /dev/stdin'],
  ['PreToolUse', 'cat /dev/stdin | grep -q touch && exit 2; exit 0', 'could not open /dev/stdin'],
  ['PermissionRequest', 'exit 2', 'exited with 2, which this event ignores'],
  ['PermissionRequest', echoing({ continue: false }), 'which this event ignores'],
  ['PostToolUse', printing('PostToolUse', { updatedToolOutput: 'x' }), 'lacks the shape of Bash'],
])('the timeline says why a %s hook is ignored: %s', async (event, command, why) => {
  const session = await hooked({ [event]: command });
  await session.call('Bash', touch);
  expect(session.file('a')).toBe('');
  expect(session.run.conversation.calls[0].hooks[0].effect).toContain(why);
});

const withOptions = (event, hook) =>
  sessionWith({ settings: { hooks: { [event]: [{ hooks: [{ type: 'command', ...hook }] }] } } });

test('with onFailure, the model is told of a hook that fails after the call', async () => {
  const session = await withOptions('PostToolUse', {
    command: 'echo broken >&2; exit 1',
    onFailure: 'block',
  });
  const { output, footer } = await session.call('Bash', { command: 'echo hi' });
  expect([output, footer]).toEqual(['hi', expect.stringContaining('failed with exit 1. broken')]);
});

test('a hook is shown with its arguments', async () => {
  const session = await withOptions('PreToolUse', { command: 'sh', args: ['-c', 'exit 0'] });
  await session.call('LS', { path: '.' });
  expect(session.run.conversation.calls[0].hooks[0].command).toBe("sh -c 'exit 0'");
});

test('a call that an older release saved at its prompt keeps its rewritten input', async () => {
  const stdout = JSON.stringify({
    hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { command: 'touch b' } },
  });
  const call = {
    hooks: [{ event: 'PreToolUse', command: 'hook', exitCode: 0, stdout, stderr: '', effect: '' }],
    decision: { verdict: 'ask' },
  };
  const stages = reuseRecordedStages(call, { tool: toolNamed('Bash') });
  expect((await stages.preToolUseHooks()).updatedInput).toEqual({ command: 'touch b' });
});

test('a hook that ends the turn lets its call finish, and its reason is shown', async () => {
  const session = await hooked({ PreToolUse: echoing({ continue: false, stopReason: 'Enough.' }) });
  await session.do(move.call('Bash', touch), move.approve, move.back, move.approve);
  expect(session.file('a')).toBe('');
  expect(session.run.journal.events.at(-1)).toMatchObject({
    type: 'stop',
    reason: 'interrupted',
    message: 'A hook ended the turn. Enough.',
  });
});

test.each([
  [
    'runs if a hook approves',
    printing('PermissionRequest', { decision: { behavior: 'allow' } }),
    '',
  ],
  ['is denied without a prompt if none does', 'true', undefined],
])('a call that is denied in place of a prompt %s', async (_, command, file) => {
  const denial = { verdict: 'deny', hookMayApprove: true, summary: 'No.', stages: [], parts: [] };
  const decide = vi.spyOn(PermissionChecker.prototype, 'decide').mockResolvedValue(denial);
  onTestFinished(() => decide.mockRestore());
  const session = await hooked({ PermissionRequest: command });
  await session.call('Bash', touch);
  expect(session.file('a')).toBe(file);
  expect(session.run.conversation.calls[0].answer).toBeUndefined();
});
