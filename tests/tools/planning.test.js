import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { sessionWith } from '../support/session.js';

const questions = [{ question: 'Which?', options: [{ label: 'A' }, { label: 'B' }] }];
const lastResult = (session) => session.run.conversation.calls.at(-1).result;

test('TodoWrite counts what is done, and refuses an unknown status', async () => {
  const session = await sessionWith();
  const todos = [
    { content: 'a', status: 'completed' },
    { content: 'b', status: 'pending' },
  ];
  expect((await session.call('TodoWrite', { todos })).summary).toBe('1 of 2 done');
  expect(
    (await session.call('TodoWrite', { todos: [{ content: 'a', status: 'done' }] })).failure,
  ).toBe('bad-input');
});

test('AskUserQuestion waits, and can be answered again after Back', async () => {
  const session = await sessionWith();
  await session.do(
    move.call('AskUserQuestion', { questions }),
    move.choose('A'),
    move.back,
    move.choose('My own'),
  );
  expect(lastResult(session).output).toBe('Which? → My own');
});

test('AskUserQuestion is denied where nobody is there', async () => {
  expect(
    (await (await sessionWith({ mode: 'dontAsk' })).call('AskUserQuestion', { questions })).failure,
  ).toBe('denied');
});

test.each([
  [move.approve, 'default'],
  [move.alwaysApprove, 'acceptEdits'],
  [move.reject('Think again.'), 'plan'],
])('ExitPlanMode, answered %j, leads to %s', async (answer, mode) => {
  const session = await sessionWith({ mode: 'plan' });
  await session.do(move.call('ExitPlanMode', { plan: 'Do it.' }), answer);
  expect(session.run.mode).toBe(mode);
  expect(Boolean(lastResult(session).failure)).toBe(mode === 'plan');
});

test('ExitPlanMode fails outside plan mode, and inside it an edit is held', async () => {
  expect((await (await sessionWith()).call('ExitPlanMode', { plan: 'x' })).output).toContain(
    'not in plan mode',
  );
  const session = await sessionWith({ mode: 'plan' });
  await session.do(move.call('Write', { file_path: 'a', content: '' }));
  expect(session.run.conversation.calls[0].decision).toMatchObject({ verdict: 'ask', held: true });
});

test('a skill shows only its description until it is loaded', async () => {
  const session = await sessionWith({
    files: {
      '.claude/skills/greet/skill.md':
        '\uFEFF---\r\ndescription: Greets.\r\n---\r\nSay hello to $ARGUMENTS.\r\n',
      '.claude/skills/bad/SKILL.md': '---\na: [\n---\n',
    },
  });
  const { description } = session.run.conversation.setup.tools.find(({ name }) => name === 'Skill');
  expect(description).toContain('greet: Greets.');
  expect(description).not.toContain('hello');
  expect((await session.call('Skill', { skill: 'greet', args: 'them' })).output).toBe(
    'Say hello to them.',
  );
  expect((await session.call('Skill', { skill: 'bad' })).output).toContain('not valid YAML');
  expect((await session.call('Skill', { skill: 'nope' })).failure).toBe('not-found');
});

test.each(['TaskOutput', 'TaskStop'])('%s names a job that does not exist', async (tool) => {
  expect((await (await sessionWith()).call(tool, { task_id: 'job-9' })).output).toContain(
    'no background job job-9',
  );
});
