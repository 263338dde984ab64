import { describe, expect, test } from 'vitest';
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
    ['npm run test:unit', { allow: ['Bash(npm run test *)'] }, /only where a space/],
    ['npm test -- -u', { allow: ['Bash(npm test)'] }, /no star/],
    ['git push', { allow: ['Bash(git *)'], ask: ['Bash(git push *)'] }, /stricter comes first/],
    ['WebFetch(a.example.com)', { allow: ['WebFetch(domain:example.com)'] }, /subdomain needs/],
    ['Write(docs/a.md)', { allow: ['Write(/docs/**)'] }, /only `Read` and `Edit`/],
  ])('on %s explains its near miss', (line, permissions, why) => {
    expect(explain(line, permissions).misses).toMatchObject([{ why: expect.stringMatching(why) }]);
  });
});

test('a rule that shares only its program with a command is no near miss', () => {
  const allow = ['Bash(git add *)', 'Bash(git push origin *)'];
  expect(explain('git push fork', { allow }).misses).toMatchObject([
    { why: 'the rule has `origin` where the command has `fork`' },
  ]);
});
