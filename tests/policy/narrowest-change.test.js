import { expect, test } from 'vitest';
import { describeChange } from '../../src/policy/change/describe.ts';
import { withEdits } from '../../src/policy/change/edit.ts';
import { narrowestChange } from '../../src/policy/change/narrowest-change.ts';
import { verdictOn } from '../../src/policy/policy.ts';
import { readCall } from '../../src/policy/written-call.ts';
import { policyOf } from '../support/policy.js';

const changeFor = (line, ...settings) => narrowestChange(readCall(line), policyOf(...settings));
const brief = ({ edits, verdict }) => [
  ...edits.map((edit) =>
    [edit.action, edit.list, edit.rule ?? edit.mode ?? edit.directory ?? edit.setting]
      .filter(Boolean)
      .join(' '),
  ),
  verdict,
];

test.each([
  ['npm run lint', {}, ['add allow Bash(npm run lint)', 'allow']],
  ['npm test && npm ci', { allow: ['Bash(npm test *)'] }, ['add allow Bash(npm ci)', 'allow']],
  ['ls > out.txt', {}, ['add allow Edit(/out.txt)', 'allow']],
  ['cat /etc/hosts', {}, ['add allow Read(//etc/hosts)', 'allow']],
  ['ls $DIR | wc -l', {}, ['add allow Bash(ls $DIR | wc -l)', 'allow']],
  ['Write(app/[id].tsx)', {}, ['add allow Edit(/app/\\[id\\].tsx)', 'allow']],
  ['WebFetch(https://example.com/a)', {}, ['add allow WebFetch(domain:example.com)', 'allow']],
  ['Write(app/(shop)/a.ts)', {}, ['add allow Edit(/app/\\(shop\\)/a.ts)', 'allow']],
  ['mcp__notes__list', {}, ['add allow mcp__notes__list', 'allow']],
  [
    'git push',
    { ask: ['Bash(git push *)'] },
    ['remove ask Bash(git push *)', 'add allow Bash(git push)', 'allow'],
  ],
  ['curl a.com', { deny: ['Bash(curl *)'] }, ['move deny Bash(curl *)', 'ask']],
  [
    'curl a.com',
    { deny: ['Bash(curl *)', 'Bash(curl:*)'] },
    ['move deny Bash(curl *)', 'move deny Bash(curl:*)', 'ask'],
  ],
  ['Read(.env.example)', { deny: ['Read(.env*)'] }, ['add deny Read(!.env.example)', 'allow']],
  ['Read(.env)', { deny: ['Read(./.env)'] }, ['move deny Read(./.env)', 'ask']],
  [
    'Read(/srv/a.txt)',
    { blockReadsOutsideWorkingDirectories: true },
    ['add-directory /srv', 'allow'],
  ],
  ['npm ci', { defaultMode: 'dontAsk' }, ['add allow Bash(npm ci)', 'allow']],
  ['npm start &', { defaultMode: 'dontAsk' }, ['set-mode default', 'ask']],
  ['Edit(a.py)', { defaultMode: 'plan' }, ['set-mode acceptEdits', 'allow']],
  ['git status', {}, ['add ask Bash(git status)', 'ask']],
  ['Read(a.py)', {}, ['add ask Read(/a.py)', 'ask']],
  ['Agent(Explore)', {}, ['add ask Agent(Explore)', 'ask']],
])('`%s` under %j', (line, permissions, expected) => {
  expect(brief(changeFor(line, permissions))).toEqual(expected);
});

test.each([
  ['black src/*.py', 'black src/a.py --exclude b.py'],
  ['Write(app/[id].tsx)', 'Write(app/i.tsx)'],
  ['Edit(a.py)', 'Edit(src/a.py)'],
])('the change that allows `%s` still asks about `%s`', (line, other) => {
  const changed = withEdits(policyOf({}), changeFor(line, {}).edits);
  expect([line, other].map((each) => verdictOn(readCall(each), changed))).toEqual(['allow', 'ask']);
});

test.each(['npm start &', 'Edit(.git/config)', 'rm -rf ~'])(
  'no narrow change allows `%s`',
  (line) => {
    expect(changeFor(line, {})).toBeUndefined();
  },
);

test('a new rule goes in a file that counts, and is anchored for that file', () => {
  expect(changeFor('Edit(a.py)', {}, { local: '{,}', project: '{,}' }).edits).toEqual([
    { action: 'add', list: 'allow', rule: 'Edit(//home/user/project/a.py)', scope: 'user' },
  ]);
  const locked = changeFor('npm ci', {}, { managed: { allowManagedPermissionRulesOnly: true } });
  expect(describeChange(locked)).toEqual([
    'Add `Bash(npm ci)` to the end of the allow list in /etc/claude-code/managed-settings.json.',
    'Only an administrator can change the managed settings.',
    'The call then runs unasked.',
  ]);
});

test('it says why moving a path rule to the ask list lets a command run', () => {
  expect(describeChange(changeFor('cat .env', { deny: ['Read(.env)'] }))).toEqual([
    'Move `Read(.env)` from the deny list to the ask list in .claude/settings.json.',
    expect.stringContaining(
      'runs unasked, because an ask rule on a path applies to the file tools',
    ),
  ]);
});

test('it warns that taking out a rule with a star frees other calls too', () => {
  const change = changeFor('git push', { allow: ['Bash(git *)'], ask: ['Bash(git push *)'] });
  expect(describeChange(change)[1]).toMatch(/every other call that the rule matches/);
});
