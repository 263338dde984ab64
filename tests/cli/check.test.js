import { expect, test } from 'vitest';
import { homeWith } from '../support/command.js';

const SETTINGS = 'project/.claude/settings.json';
const TESTS = 'project/.claude/permission-tests.json';
const SOUND = { permissions: { allow: ['Bash(npm test *)'], deny: ['Read(.env)'] } };

test('it passes sound settings whose tests hold, and notes a denial that can be got round', () => {
  const { run } = homeWith({
    [SETTINGS]: SOUND,
    [TESTS]: { allow: ['npm test'], ask: ['npm ci'], deny: ['cat .env'] },
  });
  const { status, stdout } = run('check');
  expect(status).toBe(0);
  expect(stdout).toMatch(/cat \.env: 3 other ways in.*PASS .* 3 of 3 tests passed/s);
});

test('a wrong verdict fails, and so does a call that cannot be judged', () => {
  const { run, json } = homeWith({
    [SETTINGS]: SOUND,
    [TESTS]: { allow: ['cat .env', 'Read("a")'] },
  });
  expect(run('check')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/cat \.env: wanted allow, got deny\n.*settings\.json:7/),
  });
  expect(json('check')).toMatchObject({
    passed: false,
    tests: [
      { call: 'cat .env', want: 'allow', verdict: 'deny', passed: false },
      { call: 'Read("a")', verdict: null, passed: false },
    ],
  });
});

test.each([
  [{ permissions: { deny: ['Write(.env)'] } }, 1, 'settings.json:4'],
  ['{"permissions": {"deny": ["Bash"],}}', 1, 'is ignored'],
  [{ permissions: { allow: ['Bash(python3 *)'] } }, 0, 'warning'],
  ['', 0, 'There are no tests'],
])('with no tests, %j exits with %i', (settings, status, text) => {
  expect(homeWith({ [SETTINGS]: settings }).run('check')).toMatchObject({
    status,
    stdout: expect.stringContaining(text),
  });
});

test('a file of tests that cannot be read is an error of its own, as is a stray argument', () => {
  const { run } = homeWith({ [TESTS]: { denny: ['ls'] } });
  expect(run('check')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/permission-tests\.json cannot be used.*denny/),
  });
  expect(run('check', 'here').status).toBe(2);
});

test('in a folder of the project, it checks the project', () => {
  const { run } = homeWith({ [TESTS]: { allow: ['make'] } }, { below: 'src/api' });
  expect(run('check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('make: wanted'),
  });
});
