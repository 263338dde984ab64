import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decideOn } from '../support/decide.js';

const stagesOf = ({ stages }) =>
  Object.fromEntries(stages.map(({ name, status, verdict }) => [name, verdict ?? status]));

describe('the stages', () => {
  test('show an ask rule as matching, when dontAsk then denies the call', () => {
    const decision = decideOn(
      'git push origin',
      { ask: ['Bash(git push *)'] },
      { mode: 'dontAsk' },
    );
    expect(stagesOf(decision)).toEqual({
      hooks: 'passed',
      deny: 'passed',
      ask: 'ask',
      mode: 'not-reached',
      allow: 'not-reached',
      prompt: 'deny',
    });
    expect(decision.stages[2].detail).toContain('Bash(git push *)');
    expect(decision.summary).toBe(
      'It is denied, because it matches the ask rule `Bash(git push *)`, and `dontAsk` denies whatever would ask.',
    );
  });

  test('show the allow rules as tried before dontAsk denies a call that nothing approves', () => {
    const decision = decideOn('make', { allow: ['Bash(npm test)'] }, { mode: 'dontAsk' });
    expect(stagesOf(decision)).toMatchObject({ mode: 'passed', allow: 'passed', prompt: 'deny' });
  });

  test('say which part of a line they are for', () => {
    expect(decideOn('ls && make')).toMatchObject({ stagesOf: '`make`', verdict: 'ask' });
    expect(decideOn('make').stagesOf).toBeUndefined();
  });
});

test.each([
  ['ls\npwd', {}, /a line break is not plain/],
  ['ls # look', {}, /a comment is not plain/],
  ['sort -k2 a', {}, /not known to be read-only with these arguments/],
  ['make $A', { allow: ['Bash(make *)'] }, /the line has a variable/],
  ['make $A', {}, /the line has a variable/],
  ['DEBUG=1 make', { allow: ['Bash(make *)'] }, /`DEBUG=` in front/],
  ['source a.sh', { allow: ['Bash(source *)'] }, /can run other commands/],
  ['cd src && ls', { deny: ['Read(.env)'] }, /the line has a `cd`/],
  ['ls | xargs wc', { deny: ['Read(.env)'] }, /`xargs` could hand it a file/],
  ['expand .env', { deny: ['Read(.env)'] }, /`.env` matches the deny rule/],
  ['cat ../a', { allow: ['Bash(cat *)'] }, /`\/home\/user\/a` is outside/],
  ['Read(~/a)', { blockReadsOutsideWorkingDirectories: true }, /blockReads.* in ~\/.claude/],
  ['make', { denyInsteadOfPrompting: true }, /`denyInsteadOfPrompting` in ~\/.claude/],
])('%j under %j gives its real reason', (line, permissions, reason) => {
  expect(decideOn(line, permissions).summary).toMatch(reason);
});

test.each([
  ['make .env', 'deny'],
  ['make ../notes.txt', 'ask'],
  ['make secrets', 'allow'],
  ['curl https://example.com/.env', 'allow'],
])('with no files to look at, the read fence judges %j by its look: %s', (line, verdict) => {
  const permissions = {
    blockReadsOutsideWorkingDirectories: true,
    allow: ['Bash'],
    deny: ['Read(.env)', 'Read(secrets)'],
  };
  expect(decideOn(line, permissions).verdict).toBe(verdict);
});

describe('a caveat', () => {
  const guard = (matcher) => ({
    hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'exit 2' }] }] },
  });

  test.each([
    ['auto mode', 'make', { defaultMode: 'auto' }, {}, /auto/],
    ['the sandbox', 'make', {}, { sandbox: { enabled: true } }, /sandbox/],
    ['PowerShell rules', 'make', { deny: ['PowerShell(rm *)'] }, {}, /PowerShell/],
    ['an unknown key', 'Read(a)', { denyAll: true }, {}, /denyAll/],
    ['an invalid file', 'Read(.env)', { deny: 'Read(.env)' }, {}, /is not valid/],
    ['a hook that was not run', 'ls', {}, guard('Bash'), /PreToolUse hook/],
    ['the sites that need no approval', 'WebFetch(example.com)', {}, {}, /documentation sites/],
  ])('names %s', (_, line, permissions, others, caveat) => {
    expect(decideOn(line, permissions, others).caveats).toEqual([expect.stringMatching(caveat)]);
  });

  test('is not given for a hook on another tool', () => {
    expect(decideOn('ls', {}, guard('Edit')).caveats).toEqual([]);
  });
});

describe('from the documentation, and marked as such', () => {
  test.each([
    ['Read(C:\\Users\\ana\\app\\.env)', 'Read(//c/**/.env)', 'deny'],
    ['Read(D:\\other\\.env)', 'Read(//c/**/.env)', 'ask'],
    ['Read(D:\\other\\.env)', 'Read(//**/.env)', 'deny'],
    ['Read(c:/Users/ana/.ssh/id)', 'Read(~/.ssh/**)', 'deny'],
    ['Read(secrets\\key)', 'Read(secrets/**)', 'deny'],
    ['Read(C:\\Users\\ana\\app\\a.py)', 'Read(.env)', 'allow'],
  ])('on Windows, %s with %s denied is %s', (line, rule, verdict) => {
    expect(decideOn(line, { deny: [rule] }, { root: 'C:\\Users\\ana\\app' })).toMatchObject({
      verdict,
      caveats: [expect.stringMatching(/Windows.*not recorded/)],
    });
  });

  test.each([
    ['github:review', 'Skill(github:*)', 'allow'],
    ['githubby', 'Skill(github:*)', 'ask'],
    ['review', 'Skill(review *)', 'allow'],
    ['review-all', 'Skill(review)', 'ask'],
  ])('the skill %s with %s allowed is %s', (skill, rule, verdict) => {
    expect(decideOn(`Skill(${skill})`, { allow: [rule] })).toMatchObject({
      verdict,
      caveats: [expect.stringMatching(/not recorded/)],
    });
  });
});

test('every case that the engine cites has been recorded', () => {
  const textOf = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(ts|json)$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
      .join('\n');
  const cited = textOf('src/permissions').match(/(?<=Recorded[\s*]+in[\s*]+)[\w-]+\/[\w-]+/g);
  const recorded = textOf('tests/conformance');
  expect(cited.length).toBeGreaterThan(3);
  expect(cited.filter((id) => !recorded.includes(`"id":"${id}"`))).toEqual([]);
});
