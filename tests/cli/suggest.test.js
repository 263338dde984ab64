import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { read, rejected, transcript } from '../support/history.js';

/** Writes some files in a new folder, and runs the command on its `sessions`. */
function run(files, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'suggest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const command = ['src/cli/main.ts', 'suggest', join(folder, 'sessions'), '--project', folder];
  const env = { ...process.env, CLAUDE_CONFIG_DIR: join(folder, 'config') };
  return spawnSync(process.execPath, [...command, ...args], { encoding: 'utf8', env });
}

const settings = (permissions) => JSON.stringify({ permissions });

test('the sessions of a folder are judged together, under the usual settings', () => {
  const skill = { name: 'Skill', input: { skill: 'review' } };
  const { stdout, status } = run(
    {
      'config/settings.json': settings({ allow: ['Bash(npm run lint)', 'Read(~/notes/**)'] }),
      '.claude/settings.json': settings({ deny: ['Bash(curl *)'] }),
      'sessions/a.jsonl': transcript(['npm test', 'npm run lint', 'curl a', './tool', skill]),
      'sessions/b.jsonl': transcript(['npm test -- a', rejected('./tool'), read('~/notes/a')]),
      'sessions/notes.txt': 'Hello',
    },
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    suggestions: [
      { rule: 'Bash(npm test *)', promptsSaved: 2, admits: { examples: ['npm test -- --update'] } },
      { rule: 'Skill(review)', promptsSaved: 1 },
    ],
    totals: { sessions: 2, prompts: 5, denials: 1, allowed: 2, promptsSaved: 3 },
    doubts: [],
    warnings: [expect.stringContaining('notes.txt is not a transcript')],
  });
});

test('the report names an invalid file, and a command cannot write to the terminal', () => {
  const { stdout } = run({
    '.claude/settings.local.json': '{',
    'sessions/a.jsonl': transcript(['git add a', 'git add "\u001b[2J"']),
  });
  expect(stdout).toContain('.claude/settings.local.json` is not valid');
  expect(stdout).toContain('1. Bash(git add *) saves 2 prompts');
  expect(stdout).toContain('saved:  git add "�[2J"');
  expect(stdout).toContain('prompts would fall from 2 to 0');
});

test('a line that was cut off is said to be a possible rejection', () => {
  const cut = transcript([rejected('npm test')]).slice(0, -10);
  expect(JSON.parse(run({ 'sessions/a.jsonl': cut }, '--json').stdout).doubts).toEqual([
    expect.stringContaining('1 line could not be read, so a suggestion might cover a rejection'),
  ]);
});

test('the status is 1 without a transcript, and 2 for a mistake', () => {
  const files = { 'sessions/notes.txt': 'Hello' };
  expect([run(files).status, run({}).status, run(files, '--fast').status]).toEqual([1, 2, 2]);
});
