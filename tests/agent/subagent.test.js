import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { tryCall } from '../../src/models/scripted/script.ts';
import { sessionWith } from '../support/session.js';

const task = (more = {}) => ({ description: 'Help', prompt: 'Help me.', ...more });
const making = (name, input) =>
  function* () {
    const { failure } = yield* tryCall(name, input);
    return `It ended with ${failure ?? 'success'}.`;
  };
const writing = making('Write', { file_path: 'made.txt', content: 'hello' });

test('what a subagent reads stays out of the parent’s requests', async () => {
  const session = await sessionWith({
    files: { 'a.txt': 'PRIVATE TEXT' },
    subagentScript: making('Read', { file_path: 'a.txt' }),
  });
  expect((await session.call('Task', task())).output).toBe('It ended with success.');
  expect(JSON.stringify(session.run.journal.events)).toContain('PRIVATE TEXT');
  expect(JSON.stringify(session.run.conversation.request())).not.toContain('PRIVATE TEXT');
  expect(
    (await session.call('Edit', { file_path: 'a.txt', old_string: 'P', new_string: 'p' })).failure,
  ).toBe('not-read');
});

test('an isolated subagent’s edits stay out of the parent’s files, even by absolute path', async () => {
  const session = await sessionWith({
    subagentScript: making('Write', { file_path: '/home/user/project/made.txt', content: 'hello' }),
  });
  const { footer } = await session.call('Agent', task({ isolation: 'worktree' }));
  expect(session.file('made.txt')).toBeUndefined();
  expect(session.file(`${/\/tmp\/worktrees\/\w+/.exec(footer)[0]}/made.txt`)).toBe('hello');
});

test('its calls ask, and Back returns to that prompt', async () => {
  const session = await sessionWith({ subagentScript: writing });
  await session.do(move.call('Agent', task()), move.approve);
  expect(session.file('made.txt')).toBe('hello');
  await session.do(move.back);
  expect([session.run.waiting.for, session.file('made.txt')]).toEqual(['approval', undefined]);
  await session.do(move.reject('No.'));
  expect(session.run.conversation.calls[0].result.output).toContain('You rejected the Write call');
});

test('an Explore agent has no tool that writes', async () => {
  const session = await sessionWith({ subagentScript: writing });
  expect((await session.call('Agent', task({ subagent_type: 'Explore' }))).output).toBe(
    'It ended with unknown-tool.',
  );
});

test('one in the background runs beside the parent, and cannot ask', async () => {
  const session = await sessionWith({
    *subagentScript() {
      yield* tryCall('Bash', { command: 'sleep 20' });
      return yield* writing();
    },
  });
  expect((await session.call('Agent', task({ run_in_background: true }))).text).toContain('job-1');
  expect((await session.call('TaskOutput', { task_id: 'job-1', block: false })).summary).toBe(
    'running',
  );
  expect((await session.call('TaskOutput', { task_id: 'job-1', timeout: 60_000 })).output).toBe(
    'It ended with denied.',
  );
});

test('one in the background can be stopped', async () => {
  const session = await sessionWith({ subagentScript: making('Bash', { command: 'sleep 100' }) });
  await session.call('Agent', task({ run_in_background: true }));
  await session.call('LS', { path: '.' });
  expect((await session.call('TaskStop', { task_id: 'job-1' })).summary).toBe('stopped');
});

test('nesting is limited', async () => {
  const session = await sessionWith({ subagentScript: making('Agent', task()) });
  await session.call('Agent', task());
  expect(session.attempts[0].innerCalls.map(({ result }) => result.output)).toEqual([
    'It ended with other.',
    expect.stringContaining('at most 2 deep'),
  ]);
});
