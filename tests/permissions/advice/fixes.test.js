import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFixes } from '../../../src/permissions/advice/apply-fixes.ts';
import { LiteralIndex } from '../../../src/permissions/advice/literal-index.ts';
import { reviewSettings } from '../../../src/permissions/advice/review.ts';
import { mergeSettings } from '../../../src/permissions/settings/settings.ts';
import { advise } from '../../../src/policy/advise.ts';
import { examine } from '../../../src/ui/permissions/examine.ts';

const RUNS = { seed: 20261231, numRuns: 200 };
const LOCATION = { root: '/home/user/project' };
const json = (permissions) => JSON.stringify({ permissions }, null, 2);
const review = (texts) => reviewSettings(texts, LOCATION);
const fixed = (texts, warnings = review(texts)) => ({ ...texts, ...applyFixes(texts, warnings) });
const verdictOf = (call, texts) => examine(call, mergeSettings(texts), LOCATION).decision.verdict;

test.each(['user', 'project'])(
  'narrowing `Edit` in %s settings keeps the project’s edits',
  (scope) => {
    const texts = fixed({ [scope]: json({ allow: ['Edit'] }) });
    expect(verdictOf('Edit(src/a.py)', texts)).toBe('allow');
    expect(verdictOf('Edit(~/notes.txt)', texts)).toBe('ask');
  },
);

test.each([
  [
    'would turn edits in an added directory into prompts',
    { allow: ['Edit'], additionalDirectories: ['../lib'] },
  ],
  ['could not allow a protected path', { allow: ['Write(.git/**)'] }],
  ['would be overruled', { allow: ['Write(docs/**)'], deny: ['Edit(docs/**)'] }],
  ['would allow too much', { allow: ['bash(rm *)'] }],
  ['would stop a redirect', { allow: ['Edit(/out/**)'], ask: ['Edit(/out/**)'] }],
])('no fix is offered that %s', (_, permissions) => {
  expect(review({ project: json(permissions) })).toMatchObject([{ fix: undefined }]);
});

test('a dead guard is only removed if the list has the right one already', () => {
  const texts = { project: json({ deny: ['Write(.env)', 'Edit(.env)'] }) };
  expect(review(texts)[0].fix).toEqual({ replacement: undefined, changes: [] });
  expect(fixed(texts).project).toBe(json({ deny: ['Edit(.env)'] }));
});

test.each([
  ['["Bash(done)", "Bash(ls)"]', '["Bash(ls)"]'],
  ['[ "Bash(ls)",\t"Bash(done)" ]', '[ "Bash(ls)" ]'],
  ['[\r\n\t"Bash(fi)",\r\n\t"Bash(fi)"\r\n]', '[]'],
  [
    '[\r\n\t"bash(ls)",\r\n\t"Bash(fi)",\r\n\r\n\t"Bash(wc)"\r\n]',
    '[\r\n\t"Bash(ls)",\r\n\r\n\t"Bash(wc)"\r\n]',
  ],
  ['["Write(a)", "MultiEdit(a)"]', '["Edit(a)"]'],
])('fixing %j keeps the rest of the text', (before, after) => {
  const file = (list) => `\uFEFF{ "n": 1.0,\r\n"permissions": {"allow": ${list}} }\r\n`;
  expect(fixed({ project: file(before) }).project).toBe(file(after));
});

test('the page is told what a fix changes in its own list', () => {
  const texts = { project: json({ deny: ['curl', 'wget'] }) };
  const [group] = advise({ ...LOCATION, texts, calls: ['ls | wget a', 'ls', 'Read("'] });
  const change = { call: 'ls | wget a', before: 'ask', after: 'deny' };
  expect(group.listed.map(({ ownChanges }) => ownChanges)).toEqual([[], [change]]);
  expect(group.ownChanges).toEqual([change]);
});

test('a fix is previewed in its place in the list, where a `!` rule above cannot cancel it', () => {
  const texts = { project: json({ deny: ['Read(*.pem)', 'Read(!test.*)', 'read(test.key)'] }) };
  const [group] = advise({ ...LOCATION, texts, calls: ['Read(test.key)'] });
  expect(group.ownChanges).toEqual([{ call: 'Read(test.key)', before: 'allow', after: 'deny' }]);
});

const pick = (...values) => fc.constantFrom(...values);
const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(''));
const rule = fc.oneof(
  joined(
    pick('Bash(', 'Bash(', 'bash(', 'Bash(command='),
    pick(
      'rm',
      'rm -rf',
      'git',
      'git push',
      'git diff',
      'ls',
      'make',
      'mkdir -p bin/',
      'do ls',
      '* -f',
    ),
    pick(')', ' *)', ':*)', '*)', ': *)', ' :*)'),
  ),
  joined(
    pick('Read(', 'Edit(', 'Write(', 'Read(file_path='),
    pick('', './', '/', '//', '~/', '$HOME/'),
    pick('**', '.env', 'etc/**', 'src/*.py', '**/*.txt'),
    pick(')'),
  ),
  pick('Bash', 'Read', 'Edit', 'Write', 'WebFetch', 'websearch', 'curl', 'mcp__a*', 'mcp__a'),
  pick('WebFetch(domain:*)', 'WebFetch(a.test)', 'WebFetch(domain:a.test)'),
);
const list = fc.array(rule, { maxLength: 3 });
const defaultMode = pick('default', 'default', 'acceptEdits', 'dontAsk');
const file = fc.record({ allow: list, ask: list, deny: list, defaultMode }).map(json);
const files = fc.record({ user: file, project: file });

test('every fix changes the verdicts that it says, and ends its warning', () => {
  const property = fc.property(files, (texts) => {
    for (const warning of review(texts).filter(({ fix }) => fix)) {
      const { scope, list, entry, fix } = warning;
      const after = fixed(texts, [warning]);
      for (const change of fix.changes) {
        const { call } = change;
        expect({ call, before: verdictOf(call, texts), after: verdictOf(call, after) }).toEqual(
          change,
        );
      }
      const left = review(after).filter((it) => it.scope === scope && it.list === list);
      expect(left.filter((it) => it.entry === entry)).toEqual([]);
      // A stricter rule may cover the new one, but the new one has no fault of its own.
      expect(left.filter((it) => it.entry === fix.replacement && it.kind !== 'shadowed')).toEqual(
        [],
      );
    }
  });
  fc.assert(property, RUNS);
});

test('fixing the guards never lets more through', () => {
  const STRICTNESS = ['allow', 'ask', 'deny'];
  const calls = ['rm -rf a', 'git push', 'cat .env', 'Edit(src/a.py)', 'Read(/etc/hosts)'];
  const property = fc.property(files, (texts) => {
    const after = fixed(
      texts,
      review(texts).filter(({ severity }) => severity === 'error'),
    );
    const strictness = (call, texts) => STRICTNESS.indexOf(verdictOf(call, texts));
    for (const call of calls)
      expect(strictness(call, after)).toBeGreaterThanOrEqual(strictness(call, texts));
  });
  fc.assert(property, RUNS);
});

test('the index finds exactly the items whose literals are all in a text', () => {
  const text = (maxLength) => fc.string({ unit: pick('a', 'b', 'c'), maxLength });
  const items = fc.array(fc.array(text(4), { maxLength: 3 }));
  const property = fc.property(items, text(12), (items, text) => {
    const expected = items.filter((literals) => literals.every((it) => text.includes(it)));
    expect(new LiteralIndex(items, (literals) => literals).foundIn(text)).toEqual(expected);
  });
  fc.assert(property, RUNS);
});

test('a narrowed everyday command is not described as the whole command is', () => {
  const notes = JSON.stringify(review({ project: json({ allow: ['Bash(git checkout -b *)'] }) }));
  expect(notes).toContain('`git checkout -b` with any further arguments');
});
