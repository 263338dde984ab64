import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { withArguments } from '../../src/tools/skill/arguments.ts';
import { sessionWith } from '../support/session.js';

const DEPLOY = '.claude/skills/deploy/SKILL.md';
const descriptionIn = (session) =>
  session.run.conversation.setup.tools.find(({ name }) => name === 'Skill').description;

test.each([
  ['Fix $ARGUMENTS.', '"a b" c', 'Fix "a b" c.'],
  ['Fix $ARGUMENTS.', '', 'Fix .'],
  ['$ARGUMENTS[1], then $0', `"a b" 'c d'`, 'c d, then a b'],
  ['$0 $1', "don't stop", "don't stop"],
  ['$0 $2 $ARGUMENTS[3]', 'a', 'a $2 $ARGUMENTS[3]'],
  ['Say $0', '"$1 $& $ARGUMENTS" b', 'Say $1 $& $ARGUMENTS'],
  ['$0 costs \\$1.00', 'a b', 'a costs $1.00'],
  ['\\\\$0', 'a', '\\\\a'],
  ['Deploy.', 'staging', 'Deploy.\n\nARGUMENTS: staging'],
  ['Deploy $3.', 'staging', 'Deploy $3.\n\nARGUMENTS: staging'],
  ['Deploy.', '', 'Deploy.'],
])('%j with the arguments %j', (body, args, expected) => {
  expect(withArguments(body, args)).toBe(expected);
});

test('a personal skill hides the project’s of the same name', async () => {
  const session = await sessionWith({ files: { [DEPLOY]: 'Theirs.', [`../${DEPLOY}`]: 'Mine.' } });
  expect((await session.call('Skill', { skill: 'deploy' })).output).toBe('Mine.');
});

const USER_ONLY = '---\ndescription: Ships it.\ndisable-model-invocation: true\n---\nShip.\n';

test.each([
  ['LF', USER_ONLY],
  ['a byte-order mark and CRLF', `\uFEFF${USER_ONLY.replaceAll('\n', '\r\n')}`],
  ['spaces after the dashes', USER_ONLY.replaceAll('---', '--- ')],
])('disable-model-invocation hides a skill and refuses it unasked, with %s', async (_, text) => {
  const session = await sessionWith({ files: { [DEPLOY]: text } });
  expect(descriptionIn(session)).not.toContain('deploy');
  await session.do(move.call('Skill', { skill: 'deploy' }));
  const [{ decision, result }] = session.run.conversation.calls;
  expect(decision).toBeUndefined();
  expect(result.output).toContain('Only the user can start deploy');
});

test('empty front matter is not part of the instructions', async () => {
  const session = await sessionWith({ files: { [DEPLOY]: '---\n---\nShip.\n' } });
  expect((await session.call('Skill', { skill: 'deploy' })).output).toBe('Ship.');
});
