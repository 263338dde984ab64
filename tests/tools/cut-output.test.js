import { expect, test } from 'vitest';
import { sessionWith } from '../support/session.js';

// With one letter at each end, every cut at an even length falls inside an emoji.
const emojis = (count) => `a${'😀'.repeat(count)}z`;

test.each([
  ['a long output', 'Bash', { command: 'cat a.txt' }, 20_000],
  ['a failed command’s output', 'Bash', { command: 'cat a.txt; false' }, 20_000],
  ['a long first line', 'Read', { file_path: 'a.txt' }, 60_000],
])('%s is not cut in the middle of an emoji', async (_, name, input, count) => {
  const session = await sessionWith({ files: { 'a.txt': emojis(count) } });
  const { output } = await session.call(name, input);
  expect(output).toContain('a😀😀');
  expect(output.length).toBeLessThan(2 * count);
  expect(output.isWellFormed()).toBe(true);
});

test('the count of what was left out includes the halves', async () => {
  const session = await sessionWith({ files: { 'a.txt': emojis(6000) } });
  const { output } = await session.call('Bash', { command: 'cat a.txt; false' });
  expect(output).toContain('😀\n[2,004 characters left out]\n😀');
});
