import { readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { homeWith } from '../support/command.js';

const PROJECT = 'project/.claude/settings.json';

test('it gives each part its verdict, and its rule’s file and line', () => {
  const { home, run, json } = homeWith({
    '.claude/settings.json': { permissions: { allow: ['Bash(npm test *)'] } },
    [PROJECT]: { permissions: { ask: ['Bash(git commit *)', 'Bash(git push *)'] } },
  });
  expect(json('why', 'npm test && git push')).toMatchObject({
    verdict: 'ask',
    rule: { text: 'Bash(git push *)', scope: 'project', file: `${home}/${PROJECT}`, line: 5 },
    parts: [
      {
        text: 'npm test',
        verdict: 'allow',
        rule: { file: `${home}/.claude/settings.json`, line: 4 },
      },
      { text: 'git push', verdict: 'ask' },
    ],
    change: { verdict: 'allow', edits: [{ action: 'remove' }, { rule: 'Bash(git push)' }] },
  });
  const { status, stdout } = run('why', 'git', 'push');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ASK .*\(ask, \.claude\/settings\.json:5\).*narrowest change/s);
});

test('CLAUDE_CONFIG_DIR moves the user’s file, and what its one-slash rules start from', () => {
  const { home, json } = homeWith(
    {
      '.claude/settings.json': { permissions: { deny: ['Read'] } },
      'work/settings.json': { permissions: { deny: ['Read(/keys/**)'] } },
    },
    { env: (home) => ({ CLAUDE_CONFIG_DIR: `${home}/work` }) },
  );
  expect(json('why', 'Read(~/work/keys/a)')).toMatchObject({
    verdict: 'deny',
    rule: { text: 'Read(/keys/**)', file: `${home}/work/settings.json` },
  });
  expect(json('why', 'Read(a.py)').verdict).toBe('allow');
});

test('--project and --mode choose the settings and the mode', () => {
  const { json } = homeWith({
    'other/.claude/settings.local.json': { permissions: { deny: ['Edit(/a.py)'] } },
  });
  expect(json('why', 'Edit(a.py)', '--project', '../other').verdict).toBe('deny');
  expect(json('why', 'Edit(a.py)', '--mode', 'acceptEdits').verdict).toBe('allow');
});

test('it follows a symlink to a denied file, and lists the other ways in', () => {
  const { home, json } = homeWith({
    [PROJECT]: { permissions: { deny: ['Read(.env)'] } },
    'project/.env': '',
  });
  symlinkSync('.env', `${home}/project/notes`);
  expect(json('why', 'cat notes').verdict).toBe('deny');
  expect(json('why', 'cat .env').otherWaysIn[0].steps[0].call).toBe("grep -r '' .");
});

test('it runs neither the call nor a hook, and says that a hook could matter', () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] };
  const { home, run } = homeWith({ [PROJECT]: { hooks, permissions: { allow: ['Bash'] } } });
  expect(run('why', 'touch called').stdout).toContain('Hooks do not run here');
  expect(readdirSync(home, { recursive: true }).sort()).toEqual([
    'project',
    'project/.claude',
    PROJECT,
  ]);
});

test('it says when a file is ignored, and prints no control character', () => {
  const { run } = homeWith({ [PROJECT]: '{"permissions": {"deny": ["Bash"],}}' });
  const { stdout } = run('why', 'ls && echo \u001b[2J');
  expect(stdout).toMatch(/All of \.claude\/settings\.json is ignored.*remove the comma/s);
  expect(stdout).not.toContain('\u001b');
});

test.each([
  [[], /Give one call/],
  [['echo', 'a b'], /in quotes/],
  [['Read(".env")'], /Leave out the quotes/],
  [['ls', '--project', 'nowhere'], /is not a folder/],
  [['ls', '--mode', 'auto'], /no mode “auto”/],
  [['rm', '-rf'], /Unknown option/],
])('%j is a usage error', (args, cause) => {
  expect(homeWith({}).run('why', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('a call’s own options can follow `--`', () => {
  expect(homeWith({}).run('why', '--', 'ls', '-h').stdout).toMatch(/^ALLOW/);
});
