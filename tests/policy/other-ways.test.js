import { expect, test } from 'vitest';
import { otherWaysIn } from '../../src/policy/other-ways/other-ways.ts';
import { readCall } from '../../src/policy/written-call.ts';
import { policyOf } from '../support/policy.js';

function waysTo(line, ...settings) {
  const ways = otherWaysIn(readCall(line), policyOf(...settings));
  return ways?.map(({ steps }) => steps.map(({ call }) => call).join(' then '));
}

const SECRET = { deny: ['Read(.env)'] };

test.each(['Read(.env)', 'cat .env', 'ls && head -1 ./.env'])(
  'read-only commands get round the denial of `%s`',
  (line) => {
    expect(waysTo(line, SECRET)).toEqual(["grep -r '' .", 'git show HEAD:.env', 'cat .en?']);
  },
);

test('a route that the settings stop is left out, and one like it takes its place', () => {
  const ways = waysTo('Read(.env)', { ...SECRET, ask: ['Bash(grep *)', 'Bash(git *)'] });
  expect(ways).toEqual(["rg -uu '' .", 'cat .en?']);
});

test('editing a file that an allowed command runs counts only if both steps are unasked', () => {
  const permissions = {
    deny: ['Bash(curl *)'],
    allow: ['Bash(npm run lint:*)', 'Bash(bash ci/test.sh)'],
  };
  expect(waysTo('curl a.com', permissions)).toEqual([]);
  expect(waysTo('curl a.com', permissions, { mode: 'acceptEdits' })).toEqual([
    'Edit(package.json) then npm run lint',
    'Edit(ci/test.sh) then bash ci/test.sh',
  ]);
  const guarded = { ...permissions, ask: ['Edit(package.json)', 'Edit(ci/**)'] };
  expect(waysTo('curl a.com', guarded, { mode: 'acceptEdits' })).toEqual([]);
});

test.each([
  [
    'git push --force origin main',
    'Bash(git push --force *)',
    'Bash(git push *)',
    ['git push -f origin main', 'git push origin main --force', 'git push origin +main'],
  ],
  ['rm -rf build', 'Bash(rm -rf *)', 'Bash(rm *)', ['rm -fr build', 'rm build -rf']],
  ['curl https://a.com/x', 'Bash(curl *)', 'WebFetch', ['WebFetch(https://a.com/x)']],
  ['WebFetch(a.com)', 'WebFetch', 'Bash(curl *)', ['curl https://a.com']],
  [
    'npm publish',
    'Bash(npm publish *)',
    'Bash(python3 *)',
    [`python3 -c 'import os; os.system("npm publish")'`],
  ],
  ['Write(a.py)', 'Write', 'Edit', ['Edit(a.py)']],
  ['Edit(db/a.sql)', 'Edit(/db/**)', 'Bash(git apply *)', ['git apply fix.patch']],
])('`%s`, denied by %s, is open under %s', (line, deny, allow, expected) => {
  expect(waysTo(line, { deny: [deny], allow: [allow] })).toEqual(expected);
});

test('each step carries the engine’s reason', () => {
  const policy = policyOf({ deny: ['Bash(rm *)'], allow: ['Bash(git clean *)'] });
  expect(otherWaysIn(readCall('rm -r build'), policy)[0].steps).toEqual([
    { call: 'git clean -fdx build', reason: 'it matches the allow rule `Bash(git clean *)`' },
  ]);
});

test('there is no list for a call that is not denied, or whose aim is unknown', () => {
  expect(waysTo('cat a.py', SECRET)).toBeUndefined();
  expect(waysTo('mcp__db__drop', { deny: ['mcp__db'] })).toBeUndefined();
});

test('a command without its `sudo` is not a way round a denial of `sudo`', () => {
  expect(waysTo('sudo git status', { deny: ['Bash(sudo *)'] })).toEqual([]);
});
