import { describe, expect, test } from 'vitest';
import { suggest } from '../../src/policy/suggest/suggest.ts';
import {
  bash,
  edit,
  fetched,
  judged,
  logsOf,
  read,
  rejected,
  ROOT,
  transcript,
} from '../support/history.js';

const suggested = async (calls, settings) => suggest(await judged([transcript(calls)], settings));
const rulesIn = ({ suggestions }) => suggestions.map(({ rule }) => rule).sort();
const rulesFor = async (...args) => rulesIn(await suggested(...args));
const tool = (name, input = {}) => ({ name, input });

describe('the narrowest rule that fits', () => {
  test.each([
    [['npm run test', 'npm run test'], ['Bash(npm run test)']],
    [['npm run test', 'npm run test -- a.js'], ['Bash(npm run test *)']],
    [
      ['npm run lint', 'npm run build'],
      ['Bash(npm run build)', 'Bash(npm run lint)'],
    ],
    [['timeout 60 npm test', 'npm test 2>&1 | tail -5'], ['Bash(npm test)']],
    [['pytest a.py', 'pytest -q'], ['Bash(pytest *)']],
    [['gh pr view 1', 'gh pr view 2'], ['Bash(gh pr view *)']],
    [['kubectl get pods', 'kubectl get pods -A'], ['Bash(kubectl get pods *)']],
    [
      ['./tool a', './tool b'],
      ['Bash(./tool a)', 'Bash(./tool b)'],
    ],
    [['pytest -k "a (b)"'], ['Bash(pytest -k "a \\(b\\)")']],
    [[edit(`${ROOT}/src/api/a.ts`), edit(`${ROOT}/src/api/v1/b.ts`)], ['Edit(/src/api/**)']],
    [
      [edit(`${ROOT}/README.md`), edit(`${ROOT}/app/[id]/a.ts`), edit(`${ROOT}/app/[id]/b.ts`)],
      ['Edit(/README.md)', 'Edit(/app/\\[id\\]/**)'],
    ],
    [[read('/home/ana/notes/a.md'), 'cat /home/ana/notes/b.md'], ['Read(~/notes/**)']],
    [[tool('Grep', { path: '/srv/docs/api' })], ['Read(//srv/docs/api/**)']],
    [[fetched('https://a.dev/1'), fetched('https://A.dev/2')], ['WebFetch(domain:a.dev)']],
    [[tool('mcp__notes__list')], ['mcp__notes__list']],
    [[tool('Skill', { skill: 'review' })], ['Skill(review)']],
  ])('for %j is %j', async (calls, rules) => {
    const found = await suggested(calls);
    expect(rulesIn(found)).toEqual(rules);
    expect(found.promptsSaved).toBe(calls.length);
    for (const { admits } of found.suggestions) expect(admits.examples).not.toEqual([]);
  });
});

test('rules are ranked, and say what they saved and what else they admit', async () => {
  const calls = ['npm test', 'git add a', 'git add b', 'git add b', 'ls'];
  expect((await suggested(calls, { deny: ['Bash(git add --all *)'] })).suggestions).toEqual([
    {
      rule: 'Bash(git add *)',
      promptsSaved: 3,
      promptsSavedAlone: 3,
      worksWith: [],
      examples: ['git add b', 'git add a'],
      admits: {
        summary: 'It allows `git add` with any options and arguments.',
        examples: ['git add --force .env'],
      },
    },
    expect.objectContaining({ rule: 'Bash(npm test)', promptsSaved: 1 }),
  ]);
});

test('a folder’s rule shows the other files that it opens', async () => {
  const { suggestions } = await suggested([edit(`${ROOT}/src/a`), edit(`${ROOT}/src/b`)]);
  expect(suggestions[0].admits).toEqual({
    summary: expect.stringMatching(
      /any file in `src`, at any depth.* may then run whatever was written/,
    ),
    examples: ['Write(src/any/new/file)', 'echo anything > src/any-file'],
  });
});

test('rules that help only together name each other', async () => {
  const found = await suggested(['npm run build && npm test', 'npm test']);
  expect(found).toMatchObject({
    promptsSaved: 2,
    suggestions: [
      { rule: 'Bash(npm test)', promptsSaved: 2, promptsSavedAlone: 1 },
      { promptsSaved: 1, promptsSavedAlone: 0, worksWith: ['Bash(npm test)'] },
    ],
  });
});

test.each([
  ['an ask rule', ['npm test'], { ask: ['Bash(npm *)'] }],
  ['a deny rule', ['npm test && curl a'], { deny: ['Bash(curl *)'] }],
  ['an obstacle', ['npm test $FLAGS', 'npm test &', 'cd src && git add a'], {}],
  ['a part that gets no rule', ['npm test && rm -r build'], {}],
  ['plan mode', [edit(`${ROOT}/src/a`)], { mode: 'plan' }],
  ['a shortened command', [`git commit -m "${'a'.repeat(20_000)}"`], {}],
])('no rule is suggested against %s', async (_, calls, settings) => {
  expect(await suggested(calls, settings)).toMatchObject({ suggestions: [], promptsSaved: 0 });
});

describe('a rejection', () => {
  const TESTS = ['npm test -- a', 'npm test -- b'];
  const EXACT = ['Bash(npm test -- a)', 'Bash(npm test -- b)'];
  const byAnswer = { line: { permissionDecision: { decision: 'reject', source: 'user_reject' } } };

  test.each([
    rejected('npm test -- -u'),
    rejected('ls && timeout 5 npm  test -- -u | tail'),
    rejected('echo $(npm test)'),
    rejected(bash('npm test', { cwd: '/tmp' })),
    bash('npm test -- -u', byAnswer),
  ])('of $input.command, in another project, narrows a rule', async (call) => {
    const sessions = [transcript(TESTS), transcript([call], { root: '/home/ana/blog' })];
    expect(rulesIn(suggest(await judged(sessions)))).toEqual(EXACT);
  });

  test('counts when the session with it is not the one being judged', async () => {
    const others = await logsOf([transcript([rejected('npm test')])]);
    expect(rulesIn(suggest(await judged([transcript(TESTS)]), { logs: others }))).toEqual(EXACT);
  });

  test('counts when its call is in another file, and is reported if it is in none', async () => {
    const [prompt, call, answer] = transcript([rejected('npm test')]).split('\n');
    const sessions = [transcript(TESTS), `${prompt}\n${answer}`];
    expect(suggest(await judged(sessions)).doubts).toContainEqual(
      expect.stringContaining('1 rejection without the call'),
    );
    expect(rulesIn(suggest(await judged([...sessions, call])))).toEqual(EXACT);
  });

  test('outweighs any number of approvals', async () => {
    const calls = ['npm test', fetched('https://a.dev/'), tool('mcp__notes__list')];
    expect(await rulesFor([...calls, ...calls, ...calls.map(rejected)])).toEqual([]);
  });

  test('of one file keeps its folder out, whichever project it was reached from', async () => {
    const edits = ['ui/a', 'ui/b', 'db/a', 'db/b'].map((name) => edit(`${ROOT}/src/${name}`));
    const elsewhere = transcript([rejected(read(`${ROOT}/SRC/db/c`))], { root: '/home/ana/blog' });
    expect(rulesIn(suggest(await judged([transcript(edits), elsewhere])))).toEqual([
      'Edit(/src/db/a)',
      'Edit(/src/db/b)',
      'Edit(/src/ui/**)',
    ]);
  });

  test('is not the same as a denial by a rule', async () => {
    const denied = { line: { permissionDecision: { decision: 'reject', source: 'config' } } };
    expect(await rulesFor([bash('npm test', denied)])).toEqual(['Bash(npm test)']);
  });
});

test.each([
  'python3 a.py',
  'bash test.sh',
  'npx eslint',
  'uv run pytest',
  'make test',
  'mvn test',
  'npm install',
  'docker build',
  'git fetch',
  'sed -i s/a/b/',
  'mv test',
  'env npm test',
])('`%s` never gets a star', async (start) => {
  const rules = await rulesFor([`${start} a`, `${start} b`]);
  expect(rules.filter((rule) => rule.includes('*'))).toEqual([]);
});

test.each([
  'rm -r build',
  'git push origin main',
  'git reset --hard',
  'npm publish',
  'npm run deploy',
  'npm run predeploy',
  'npm run db:dropAll',
  './scripts/release.sh',
  'curl https://a.dev',
  'sudo ls',
  'sh',
  'python3 -c "print(1)"',
  'ls | xargs touch',
  'psql shop',
  'pytest tests/*.py',
  'API_KEY=abc ./tool',
  tool('mcp__files__deleteFile'),
  tool('mcp__db__execute_sql'),
  tool('mcp__notes'),
  fetched('http://10.0.0.1/'),
  edit(`${ROOT}/.git/config`),
  edit(`${ROOT}/.env`),
  edit(`${ROOT}/.github/workflows/ci.yml`),
  edit('/usr/local/bin/tool'),
  read('/home/ana/.ssh/config'),
  read('/etc/passwd'),
  ...['/', '/home', '/home/ana', '/home/bo', '/tmp', '/mnt/c', '/home/ana/Documents'].map((path) =>
    tool('Grep', { path }),
  ),
])('%j gets no rule at all', async (call) => {
  expect(await rulesFor([call, call])).toEqual([]);
});

test('a folder in which a secret was seen, or which holds a project, is not opened', async () => {
  const reads = ['app/a', 'app/b', 'app/.env'].map((name) => read(`/srv/${name}`));
  expect(await rulesFor(reads)).toEqual(['Read(//srv/app/a)', 'Read(//srv/app/b)']);
  const beside = transcript([read('/home/ana/code/a'), read('/home/ana/code/b')], {
    root: '/home/ana/code/shop',
  });
  expect(rulesIn(suggest(await judged([beside])))).toEqual(['Read(~/code/a)', 'Read(~/code/b)']);
});

test('the suggestions say so if only managed rules would count', async () => {
  const texts = { managed: '{"allowManagedPermissionRulesOnly": true}' };
  expect((await suggested(['npm test'], { texts })).doubts).toEqual([
    expect.stringContaining('Only the managed settings'),
  ]);
});

test('a long list is cut, and says by how much', async () => {
  const found = await suggested(Array.from({ length: 60 }, (_, index) => `./tool ${index}`));
  expect([found.suggestions.length, found.omitted, found.promptsSaved]).toEqual([50, 10, 50]);
});

test.each([
  'alembic downgrade base',
  'heroku restart',
  'npm run db:seed',
  'printenv',
  'git commit -m Fix',
  'docker compose -f a.yml down -v',
  tool('mcp__postgres__query'),
])('nothing is suggested for %j', async (call) => {
  expect(await rulesFor([call])).toEqual([]);
});

test('a rejection also rules out what would have the same effect', async () => {
  const edits = [edit(`${ROOT}/lib/a.ts`), edit(`${ROOT}/lib/b.ts`)];
  const refused = ['git -C web add .env', 'sed -i s/a/b/ lib/auth.ts'].map(rejected);
  expect(await rulesFor(['git add a', 'git add b', ...edits, ...refused])).toEqual([
    'Bash(git add a)',
    'Bash(git add b)',
    'Edit(/lib/a.ts)',
    'Edit(/lib/b.ts)',
  ]);
});
