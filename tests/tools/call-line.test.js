import { expect, test } from 'vitest';
import { parseCallLine } from '../../src/tools/call-line.ts';

test.each([
  ['Read(.env)', 'Read', { file_path: '.env' }],
  [' read(.env) ', 'Read', { file_path: '.env' }],
  ['task(Explore)', 'Task', { subagent_type: 'Explore' }],
  ['Glob({a,b}.py)', 'Glob', { pattern: '{a,b}.py' }],
  ['ToolSearch({"query":"notes"})', 'ToolSearch', { query: 'notes' }],
  [
    'WebFetch(domain:example.com)',
    'WebFetch',
    { url: 'https://example.com', prompt: 'Summarise it.' },
  ],
  ['mcp__notes__list', 'mcp__notes__list', {}],
  ['ls', 'Bash', { command: 'ls' }],
])('%s is a call to %s', (line, name, input) => {
  expect(parseCallLine(line)).toEqual({ name, input });
});
