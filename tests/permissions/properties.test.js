import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviceOn } from '../../src/permissions/advice.ts';
import { decide } from '../../src/permissions/decide.ts';
import { MODES } from '../../src/permissions/decision.ts';
import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { parseShell } from '../../src/shell-syntax/parse.ts';
import { parseCallLine } from '../../src/tools/call-line.ts';
import { requestFor } from '../../src/tools/permission-request.ts';

const RUNS = { seed: 20261225, numRuns: 1500 };
const ROOT = '/home/user/project';
const STRICTNESS = { allow: 0, ask: 1, deny: 2 };

const pick = (...values) => fc.constantFrom(...values);
const path = pick(
  '.env',
  'src/a.py',
  'a.py',
  '../notes.txt',
  '~/.ssh/key',
  '.git/config',
  'docs/b.md',
  '/tmp/x',
);
const simple = fc.oneof(
  pick(
    'ls',
    'git status',
    'git push',
    'npm test',
    'npm run lint',
    'make $X',
    'sudo rm a',
    'sh -c "rm a"',
    'echo $(rm a)',
    'rm -rf .',
    'timeout 5 make',
  ),
  fc
    .tuple(pick('cat', 'rm', 'touch', 'echo x >', 'sed -i s/a/b/', 'make <', 'cp a.py'), path)
    .map((words) => words.join(' ')),
);
const operator = pick(' && ', ' || ', '; ', ' | ', '\n');
const line = fc.oneof(
  simple,
  fc.tuple(simple, operator, simple).map((parts) => parts.join('')),
);
const call = fc.oneof(
  line,
  fc.tuple(pick('Read', 'Edit', 'Write'), path).map(([tool, path]) => `${tool}(${path})`),
  pick('WebFetch(a.example.com)', 'mcp__notes__list', 'Agent(Explore)', 'WebSearch(x)'),
);
const rule = fc.oneof(
  pick(
    'Bash',
    'Read',
    'Edit',
    'Write',
    'mcp__notes',
    'mcp__*',
    'Agent(Explore)',
    'WebFetch(domain:*.example.com)',
  ),
  pick(
    'ls',
    'git *',
    'git push *',
    'npm:*',
    'npm test',
    'rm *',
    'make*',
    'cat *',
    'cd *',
    'touch *',
    'echo *',
    '* a',
  ).map((it) => `Bash(${it})`),
  fc
    .tuple(
      pick('Read', 'Edit'),
      pick('.env', '*.py', 'src/**', '/docs/**', '~/**', '//tmp/**', '**'),
    )
    .map(([tool, it]) => `${tool}(${it})`),
);
const list = fc.array(rule, { maxLength: 4 });
const lists = fc.record({ allow: list, ask: list, deny: list });
const mode = pick(...MODES);

const settingsOf = (permissions) => mergeSettings({ project: JSON.stringify({ permissions }) });

function strictness(text, permissions, mode, cwd = ROOT) {
  const { name, input } = parseCallLine(text);
  const context = { root: ROOT, home: '/home/user', cwd, mode, parseShell };
  return STRICTNESS[decide(requestFor(name, input), settingsOf(permissions), context).verdict];
}

test('adding a deny rule never loosens a verdict', () => {
  const property = fc.property(call, lists, mode, rule, (call, lists, mode, extra) => {
    expect(
      strictness(call, { ...lists, deny: [...lists.deny, extra] }, mode),
    ).toBeGreaterThanOrEqual(strictness(call, lists, mode));
  });
  fc.assert(property, RUNS);
});

test('the order of rules does not matter', () => {
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const pair = lists.chain((it) =>
    fc.tuple(
      fc.constant(it),
      fc.record({ allow: shuffled(it.allow), ask: shuffled(it.ask), deny: shuffled(it.deny) }),
    ),
  );
  const property = fc.property(call, pair, mode, (call, [one, other], mode) => {
    expect(strictness(call, one, mode)).toBe(strictness(call, other, mode));
  });
  fc.assert(property, RUNS);
});

test('a compound is never looser than its strictest part', () => {
  const property = fc.property(
    simple,
    operator,
    simple,
    lists,
    mode,
    (first, operator, second, lists, mode) => {
      const parts = [first, second].map((part) => strictness(part, lists, mode));
      expect(strictness(first + operator + second, lists, mode)).toBeGreaterThanOrEqual(
        Math.max(...parts),
      );
    },
  );
  fc.assert(property, RUNS);
});

test('nor than a part judged in the directory where it would run', () => {
  const property = fc.property(
    pick('src', 'docs', 'src/deep'),
    simple,
    lists,
    mode,
    (folder, part, lists, mode) => {
      expect(strictness(`cd ${folder} && ${part}`, lists, mode)).toBeGreaterThanOrEqual(
        strictness(part, lists, mode, `${ROOT}/${folder}`),
      );
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});

test('no string makes decide throw, as a call or as a rule', () => {
  const token = pick(
    ...'$ ( ) ` \' " \\ { } [ ] < > & | ; * ! # = ~ / - a rm cd sh -c xargs << if for case constructor __proto__'.split(
      ' ',
    ),
    ' ',
    '\n',
    '\0',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: token, maxLength: 30 }));
  const property = fc.property(text, text, mode, (text, specifier, mode) => {
    const rules = ['Bash', 'Read', 'Edit', 'WebFetch']
      .map((tool) => `${tool}(${specifier})`)
      .concat(specifier);
    const settings = settingsOf({ deny: rules, allow: rules });
    adviceOn(settings);
    for (const [tool, field] of [
      ['Bash', 'command'],
      ['Read', 'file_path'],
      ['Write', 'file_path'],
      ['WebFetch', 'url'],
    ]) {
      const { verdict } = decide(requestFor(tool, { [field]: text }), settings, {
        root: ROOT,
        home: '/home/user',
        cwd: ROOT,
        mode,
        parseShell,
      });
      expect(STRICTNESS).toHaveProperty(verdict);
    }
  });
  fc.assert(property, RUNS);
});

test.each([
  ['deep nesting', `${'$('.repeat(3000)}ls${')'.repeat(3000)}`],
  ['many wrappers', `${'nohup '.repeat(20_000)}ls`],
  ['many parts', 'ls;'.repeat(200_000)],
])('%s asks', (_, command) => {
  expect(strictness(command, {}, 'default')).toBe(STRICTNESS.ask);
});
