import { expect, test } from 'vitest';
import { isListed, toolList } from '../../src/tools/agent/tool-list.ts';
import { sessionWith } from '../support/session.js';

const PATH = '.claude/agents/review/any-name.md';
const definition = (more = '', body = 'Find the bugs.') =>
  `---\nname: reviewer\ndescription: Reviews code.\n${more}\n---\n\n${body}\n`;

/** Starts a subagent, and returns what the parent was told and what the subagent was given. */
async function delegate(files, subagent_type = 'reviewer') {
  const session = await sessionWith({
    files,
    // eslint-disable-next-line require-yield -- this subagent answers without making a call
    *subagentScript() {
      return 'Done.';
    },
  });
  const result = await session.call('Agent', { description: 'Look', prompt: 'Go.', subagent_type });
  const { conversation, journal } = session.run;
  const setup = journal.events.find(({ type, agent }) => type === 'setup' && agent);
  return {
    result,
    listing: conversation.setup.tools.find(({ name }) => name === 'Agent').description,
    system: setup?.system,
    tools: setup?.tools.map(({ name }) => name),
  };
}

const READER = definition('tools: Read, Grep');

test.each([
  ['LF', READER],
  ['a byte-order mark and CRLF', `\uFEFF${READER.replaceAll('\n', '\r\n')}`],
  ['a YAML list', definition('tools:\n  - Read\n  - Grep')],
  [
    'a tool in both lists',
    definition('tools: Read, Grep, Bash\ndisallowedTools: Bash(git push *)'),
  ],
])('a custom subagent is listed, and gets its prompt and its tools, with %s', async (_, text) => {
  const { result, listing, system, tools } = await delegate({ [PATH]: text });
  expect(result.text).toBe('Done.');
  expect(listing).toContain('- reviewer: Reviews code.');
  expect(listing).not.toContain('Find the bugs.');
  expect(system).toMatch(/^Find the bugs\.\n/);
  expect(tools).toEqual(['Read', 'Grep']);
});

test('without `tools` it inherits all but the disallowed', async () => {
  const { tools } = await delegate({ [PATH]: definition('disallowedTools: Write, Task') });
  expect(tools).toContain('Edit');
  expect(tools).not.toContain('Write');
  expect(tools).not.toContain('Agent');
});

test('the project’s definition hides a personal one, which hides a built-in type', async () => {
  const personal = { '../.claude/agents/mine.md': definition('', 'Mine.') };
  expect((await delegate(personal)).system).toMatch(/^Mine/);
  expect((await delegate({ ...personal, [PATH]: definition('', 'Ours.') })).system).toMatch(
    /^Ours/,
  );

  const explore = { '../.claude/agents/mine.md': READER.replace('reviewer', 'Explore') };
  expect((await delegate(explore, 'Explore')).tools).toEqual(['Read', 'Grep']);
});

test.each([
  ['---\nname: reviewer\n---\nLook.', 'no valid description'],
  [`\n${READER}`, 'no valid name'],
  [READER.replace('reviewer', 'my:reviewer'), 'no valid name'],
  [definition('tools: ['), 'not valid YAML'],
])('a file that defines no subagent is skipped, and the error says why: %j', async (text, why) => {
  const { result, listing } = await delegate({ [PATH]: text });
  expect(listing).not.toContain('reviewer');
  expect(result).toMatchObject({ failure: 'other', output: expect.stringContaining(why) });
});

test('a field that could change a verdict is named as not modelled', async () => {
  const { result } = await delegate({ [PATH]: definition('permissionMode: plan\ncolor: red') });
  expect(result.footer).toBe('[Not modelled for reviewer: permissionMode]');
});

test.each([
  ['mcp__notes', true],
  ['mcp__notes__*', true],
  ['mcp__*', true],
  ['mcp__notes__list', true],
  ['mcp__note', false],
  ['mcp__notes__purge', false],
])('whether %s covers mcp__notes__list', (entry, covers) => {
  expect(isListed(toolList.parse(entry), 'mcp__notes__list')).toBe(covers);
});
