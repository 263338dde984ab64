import { describe, expect, test } from 'vitest';
import { adviceOn, repairOf, withRuleReplaced } from '../../src/permissions/advice.ts';
import { nearMisses } from '../../src/permissions/near-misses.ts';
import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../../src/permissions/without-workspace.ts';
import { parseCallLine } from '../../src/tools/call-line.ts';
import { requestFor } from '../../src/tools/permission-request.ts';

const json = (permissions) => JSON.stringify({ permissions }, null, 2);

function explain(line, permissions) {
  const { name, input } = parseCallLine(line);
  const [request, settings] = [
    requestFor(name, input),
    mergeSettings({ project: json(permissions) }),
  ];
  const decision = decideWithoutWorkspace(request, settings, { root: '/home/user/project' });
  return { ...decision, misses: nearMisses(request, decision, settings) };
}

describe('advice', () => {
  test.each([
    [{ deny: ['Write(/docs/**)'] }, 'never consulted', 'Edit(/docs/**)'],
    [{ allow: ['bash(ls)'] }, 'never consulted', 'Bash(ls)'],
    [{ deny: ['Read(../keys/**)'] }, 'never consulted', undefined],
    [{ deny: ['Bash(git\u00A0push *)'] }, 'never consulted', 'Bash(git push *)'],
    [
      { deny: ['WebFetch(https://example.com/a)'] },
      'never consulted',
      'WebFetch(domain:example.com)',
    ],
    [{ deny: ['Read(/etc/**)'] }, 'one slash', 'Read(//etc/**)'],
    [{ deny: ['Bash(docker:*)'], allow: ['Bash(docker ps *)'] }, 'shadowed', undefined],
    [{ ask: ['Edit(/src/**)'], allow: ['Edit(/src/*.py)'] }, 'shadowed', undefined],
    [{ allow: ['Bash(ls*)'] }, 'broad', 'Bash(ls *)'],
    [{ allow: ['Bash(uv run *)'] }, 'broad', undefined],
  ])('on %j', (permissions, kind, replacement) => {
    expect(adviceOn(mergeSettings({ project: json(permissions) }))).toMatchObject([
      { kind, replacement },
    ]);
  });

  test('is silent on sound rules, and on an exception to an allow', () => {
    const permissions = {
      allow: ['Bash(make *)', 'Edit(*.md)'],
      ask: ['Bash(make deploy *)'],
      deny: ['Read(./.env)', 'Edit(/*.md)'],
    };
    expect(adviceOn(mergeSettings({ project: json(permissions) }))).toEqual([]);
  });

  test('a fix changes one entry and keeps the rest', () => {
    const text = JSON.stringify({ other: 1, permissions: { allow: ['a', 'npm test'] } }, null, 2);
    expect(JSON.parse(withRuleReplaced(text, 'npm test', repairOf('npm test')))).toEqual({
      other: 1,
      permissions: { allow: ['a', 'Bash(npm test)'] },
    });
    expect(JSON.parse(withRuleReplaced(text, 'a')).permissions.allow).toEqual(['npm test']);
  });
});

describe('a decision', () => {
  test('carries its parts, its rule and its file', () => {
    expect(explain('ls && rm a', { deny: ['Bash(rm *)'] })).toMatchObject({
      verdict: 'deny',
      rule: { text: 'Bash(rm *)', file: '.claude/settings.json' },
      parts: [
        { text: 'ls', verdict: 'allow' },
        { text: 'rm a', verdict: 'deny' },
      ],
    });
  });

  test.each([
    ['npm run test:unit', { allow: ['Bash(npm run test *)'] }, /needs a space/],
    ['npm test -- -u', { allow: ['Bash(npm test)'] }, /no star/],
    ['git push', { allow: ['Bash(git *)'], ask: ['Bash(git push *)'] }, /stricter comes first/],
    ['WebFetch(a.example.com)', { allow: ['WebFetch(domain:example.com)'] }, /subdomain needs/],
    ['Write(docs/a.md)', { allow: ['Write(/docs/**)'] }, /only `Read` and `Edit`/],
  ])('on %s explains its near miss', (line, permissions, why) => {
    expect(explain(line, permissions).misses).toMatchObject([{ why: expect.stringMatching(why) }]);
  });
});
