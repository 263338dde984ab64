import { expect, test } from 'vitest';
import { Timeline } from '../../src/traces/timeline.ts';
import { recordedStatusOf, statusOf } from '../../src/ui/timeline/describe-call.ts';
import { sessionWith } from '../support/session.js';

const asked = { decision: { verdict: 'ask' } };
const approved = { ...asked, answer: { choice: 'yes' } };
const allowed = { decision: { verdict: 'allow' } };

test.each([
  ['nobody is known to have decided', {}, { label: 'ran' }, 'failed'],
  ['a rule allowed', allowed, { label: 'allowed', tone: 'allow' }, 'allowed, but failed'],
  ['the user approved', approved, { label: 'you approved', tone: 'allow' }, 'approved, but failed'],
  ['a hook approved', asked, { label: 'a hook approved', tone: 'allow' }, 'approved, but failed'],
])('a command that %s is red once it fails', (_, call, success, label) => {
  expect(statusOf({ ...call, result: { output: '' } })).toEqual(success);
  expect(statusOf({ ...call, result: { output: '', exitCode: 1 } })).toEqual({
    label,
    tone: 'deny',
  });
});

test('in a sandbox, a failed command is red, and a search that finds nothing is not', async () => {
  const session = await sessionWith({ files: { 'a.txt': 'a\n' } });
  await session.call('Bash', { command: 'cat missing.txt' });
  await session.call('Bash', { command: 'grep z a.txt' });
  const calls = new Timeline(session.run.journal.events).rows.flatMap((row) => row.call ?? []);
  expect(calls.map((call) => statusOf(call).tone)).toEqual(['deny', 'allow']);
});

test('a call without a result is only “not run yet” while its run can go on', () => {
  expect([statusOf({}).label, recordedStatusOf({}).label]).toEqual(['not run yet', 'no result']);
});
