import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewSettings } from '../../src/permissions/advice/review.ts';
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
    'echo {}',
    'ls | xargs wc',
    'make  "a (b)" \\*',
    'DEBUG=1 npm test',
    'find . -delete',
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
      pick(
        '.env',
        '*.py',
        'src/**',
        '/docs/**',
        '~/**',
        '//tmp/**',
        '**',
        '!a.py',
        '!.env',
        '!src/**',
      ),
    )
    .map(([tool, it]) => `${tool}(${it})`),
);
const list = fc.array(rule, { maxLength: 4 });
const lists = fc.record({ allow: list, ask: list, deny: list });
const mode = pick(...MODES);

const settingsOf = (permissions) => mergeSettings({ project: JSON.stringify({ permissions }) });

function decisionOn(text, permissions, mode, cwd = ROOT) {
  const { name, input } = parseCallLine(text);
  const context = { root: ROOT, home: '/home/user', cwd, mode, parseShell };
  return decide(requestFor(name, input), settingsOf(permissions), context);
}

const strictness = (...args) => STRICTNESS[decisionOn(...args).verdict];
const isExemption = (rule) => rule.includes('(!');

test('a further deny rule never loosens a verdict, and a further `!` rule never tightens one', () => {
  const property = fc.property(call, lists, mode, rule, (call, lists, mode, extra) => {
    // The first `Read` rule of any kind makes `xargs` ask, so every list starts with one.
    const deny = ['Read(unrelated)', ...lists.deny];
    const before = strictness(call, { ...lists, deny }, mode);
    const after = strictness(call, { ...lists, deny: [...deny, extra] }, mode);
    expect(isExemption(extra) ? before - after : after - before).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, RUNS);
});

test('the order of rules matters only across a `!` rule', () => {
  /** Reverses each run of rules between one `!` rule and the next. */
  function reordered(rules) {
    const index = rules.findIndex(isExemption);
    if (index === -1) return rules.toReversed();
    return [...rules.slice(0, index).reverse(), rules[index], ...reordered(rules.slice(index + 1))];
  }
  const property = fc.property(call, lists, mode, (call, lists, mode) => {
    const other = {
      allow: reordered(lists.allow),
      ask: reordered(lists.ask),
      deny: reordered(lists.deny),
    };
    expect(strictness(call, other, mode)).toBe(strictness(call, lists, mode));
  });
  fc.assert(property, RUNS);

  const verdictWith = (...deny) => decisionOn('Read(.env)', { deny }, 'default').verdict;
  expect(verdictWith('Read(.env)', 'Read(!.env)')).toBe('allow');
  expect(verdictWith('Read(!.env)', 'Read(.env)')).toBe('deny');
});

test('the stages tell the same story as the verdict', () => {
  const property = fc.property(call, lists, mode, (call, lists, mode) => {
    const { verdict, rule, stages } = decisionOn(call, lists, mode);
    const decided = stages.filter(({ status }) => status === 'decided');
    expect(decided.at(-1).verdict).toBe(verdict);
    if (rule) expect(decided[0].detail).toContain(rule.text);
    const story = stages.map(({ status }) => status[0]).join('');
    // Stages pass the call on until one decides. Only the prompt can come after that.
    expect(story).toMatch(/^p*d(n*d|n*)$/);
  });
  fc.assert(property, RUNS);
});

test('the rules that “don’t ask again” saves allow the same call', () => {
  let offers = 0;
  const property = fc.property(call, lists, (call, lists) => {
    const { grant } = decisionOn(call, lists, 'default');
    if (!grant?.rules) return;
    offers++;
    const allow = [...lists.allow, ...grant.rules];
    expect(decisionOn(call, { ...lists, allow }, grant.mode ?? 'default').verdict).toBe('allow');
  });
  fc.assert(property, RUNS);
  expect(offers).toBeGreaterThan(100);
});

test('a compound is never looser than its strictest part, unless its syntax hides its files', () => {
  const part = simple.filter((text) => !text.includes('$'));
  const property = fc.property(
    part,
    operator,
    part,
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

  // Claude Code checks no path in a line that has a variable, and the engine follows it.
  const rules = { allow: ['Bash'], deny: ['Read(.env)'] };
  expect(decisionOn('cat .env', rules, 'default').verdict).toBe('deny');
  expect(decisionOn('cat .env; echo $A', rules, 'default').verdict).toBe('allow');
});

test('nor than a part judged in the directory where it would run, unless that is protected', () => {
  // quirks/protected-path-after-a-cd records the exception.
  const property = fc.property(
    pick('src', 'docs', 'src/deep'),
    simple.filter((text) => !text.includes('.git')),
    lists,
    mode,
    (folder, part, lists, mode) => {
      expect(strictness(`cd ${folder} && ${part}`, lists, mode)).toBeGreaterThanOrEqual(
        strictness(part, lists, mode, `${ROOT}/${folder}`),
      );
    },
  );
  fc.assert(property, RUNS);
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
    const project = JSON.stringify({ permissions: { deny: rules, allow: rules } });
    reviewSettings({ project }, { root: ROOT });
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
  ['many parts', 'ls;'.repeat(20_000)],
])('%s asks', (_, command) => {
  expect(strictness(command, {}, 'default')).toBe(STRICTNESS.ask);
});
