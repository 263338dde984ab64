import { describe, expect, test } from 'vitest';
import { groupWarnings, reviewSettings } from '../../../src/permissions/advice/review.ts';

const LOCATION = { root: '/home/user/project' };
const textOf = (file) => (typeof file === 'string' ? file : JSON.stringify(file, null, 2));
const review = (files, location = LOCATION) =>
  reviewSettings(
    Object.fromEntries(Object.entries(files).map(([scope, file]) => [scope, textOf(file)])),
    location,
  );
const on = (permissions, scope = 'project') => review({ [scope]: { permissions } });
const errorsOf = (warnings) => warnings.filter(({ severity }) => severity === 'error');

describe('a guard that does nothing', () => {
  test.each([
    ['Write(.env)', 'Edit(.env)'],
    ['Grep(secrets/**)', 'Read(secrets/**)'],
    ['Read(file_path=**/.env*)', 'Read(**/.env*)'],
    ['Write(file_path:.env)', 'Edit(.env)'],
    ['Bash(command=*rm*)', 'Bash(*rm*)'],
    ['Bash(git push: *)', 'Bash(git push *)'],
    ['Bash(git:push)', 'Bash(git push *)'],
    ['Bash(curl:* | sh)', 'Bash(curl * | sh)'],
    ['Bash(* --force:*)', 'Bash(* --force *)'],
    ['Bash(rm -rf :*)', 'Bash(rm -rf *)'],
    ['Bash(git\u00A0push *)', 'Bash(git push *)'],
    ['Bash("rm -rf *")', 'Bash(rm -rf *)'],
    ['Bash(rm -rf)', 'Bash(rm -rf *)'],
    ['Bash(sudo)', 'Bash(sudo *)'],
    ['Bash(chmod -R 777)', 'Bash(chmod -R 777 *)'],
    ['curl', 'Bash(curl *)'],
    ['rm -rf', 'Bash(rm -rf *)'],
    ['.env', 'Read(.env)'],
    ['bash(rm *)', 'Bash(rm *)'],
    ['Bahs(rm *)', 'Bash(rm *)'],
    ['Bash(rm *', 'Bash(rm *)'],
    ['Read(/etc/passwd)', 'Read(//etc/passwd)'],
    ['write(/etc/**)', 'Edit(//etc/**)'],
    ['Read($HOME/.ssh/**)', 'Read(~/.ssh/**)'],
    ['Read(C:\\Users\\ana\\**)', 'Read(//c/Users/ana/**)'],
    ['WebFetch(https://example.com/a)', 'WebFetch(domain:example.com)'],
    ['Read(../keys/**)', undefined],
    ['Read(*.{pem,key})', undefined],
    ['Bash(^rm)', undefined],
    ['Bash(git push (--force|-f) *)', undefined],
    ['Bash(npm publish|yarn publish)', undefined],
    ['Bash(rm -rf *, sudo *)', undefined],
    ['Read(.env, .env.local)', undefined],
    ['Read(.env|.env.local)', undefined],
    ['Bash(curl, wget)', undefined],
    ['Bash()', undefined],
    ['mcp_notes_purge', undefined],
  ])('%s is an error, and is mended as %s', (entry, replacement) => {
    for (const list of ['deny', 'ask']) {
      const warnings = on({ [list]: [entry] });
      expect(warnings).toMatchObject([{ severity: 'error', list, entry, line: 4 }]);
      expect(warnings[0].fix?.replacement).toBe(replacement);
      expect(warnings[0].fix === undefined).toBe(replacement === undefined);
    }
  });

  const hook = (matcher, more) => ({
    hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'guard', ...more }] }] },
  });
  const DENY = { deny: ['Read(.env)'] };

  test.each([
    [{ project: DENY }, 2],
    [{ project: { permisions: DENY } }, 2],
    [{ project: { Permissions: DENY } }, 2],
    [{ project: { permissions: { Deny: DENY.deny } } }, 3],
    [{ project: { permissions: { denied: DENY.deny } } }, 3],
    [{ project: { permissions: { permissions: DENY } } }, 3],
    [{ project: '{"permissions": {\n"deny": ["Bash"],\n"deny": []}}' }, 2],
    [{ project: { permissions: DENY }, managed: { allowManagedPermissionRulesOnly: true } }, 2],
    [{ managed: { permissions: { deny: 'Bash' } } }, 3],
    [{ user: { permissions: { deny: ['Read(/.env)'] } } }, 4],
    [{ project: hook('Bash'), local: { disableAllHooks: true } }, 2],
    [{ project: { hooks: { preToolUse: hook('Bash').hooks.PreToolUse } } }, 3],
    [{ project: hook('bash') }, 3],
    [{ project: hook('Bash(git push *)') }, 3],
    [{ project: hook('Bash', { if: 'git push' }) }, 3],
  ])('%j is an error on line %i', (files, line) => {
    expect(review(files)).toMatchObject([{ severity: 'error', line }]);
  });

  test.each([
    { project: { deny: [], allow: ['Bash(ls)'] } },
    { project: { permissions: { _deny: DENY.deny } } },
    {
      project: { permissions: { allow: ['Bash(ls)'] } },
      managed: { allowManagedPermissionRulesOnly: true },
    },
    { project: hook('Edit|Write|mcp__.*') },
    { project: hook('SomeNewTool') },
    { project: { permissions: { deny: ['Bash(rm *)'], ask: ['Bash(rm -r *)'] } } },
    { project: { permissions: { deny: ['Bash(rm)', 'Bash(rm *)'] } } },
    { user: { permissions: { deny: ['Edit(/settings.json)', 'Read(/.credentials.json)'] } } },
    { project: '{"deny": ["Bash"],}' },
  ])('%j has none', (files) => {
    expect(errorsOf(review(files))).toEqual([]);
  });

  test.each([
    ...[
      'Bash(rm -rf /)',
      'Bash(git push --force)',
      'Bash(npm publish)',
      'Bash(sh)',
      'Bash(sudo -i)',
    ],
    ...['Bash(kill -9 -1)', 'Bash(* | *)', 'Bash(rm -rf /*:*)', 'Bash(while *)', 'Bash(command:*)'],
    ...['Bash(npm run db:* --force)', 'Bash(git commit -m wip: *)', 'Bash(run_in_background:true)'],
    ...['Read(.env)', 'Read(/tmp/**)', 'Read(app/\\[id\\]/**)', 'Read(!../a)', 'Grep(pattern:key)'],
    ...['WebFetch', 'Web*', '*', 'mcp__*', 'mcp__x__y', 'mcp__x__y(table:users)', 'Agent(Explore)'],
    ...['PowerShell(Remove-Item *)', 'KillShell', 'MultiEdit', 'SomeNewTool', '# Secrets'],
  ])('%s is not one', (entry) => {
    expect(errorsOf(on({ deny: [entry] }))).toEqual([]);
  });

  test('one slash is meant if the project has such a folder', () => {
    const exists = (path) => path === '/home/user/project/etc';
    const project = { permissions: { deny: ['Read(/etc/**)'] } };
    expect(review({ project }, { ...LOCATION, exists })).toEqual([]);
  });
});

describe('an allow rule', () => {
  test.each([
    ['shell-fragment', ['Bash(done)', 'Bash(for f in *.md)', 'Bash(do echo:*)', 'Bash(fi)']],
    ['any-command', ['Bash', 'Bash(*)', 'Bash(* --version)', 'Bash(CI=1 *)']],
    ['runs-anything', ['Bash(timeout:*)', 'Bash(awk *)', 'Bash(make*)', 'Bash(docker run *)']],
    [
      'runs-anything',
      ['Bash(sudo *)', 'Bash(npm *)', 'Bash(git * main)', 'Bash(.venv/bin/python:*)'],
    ],
    ['deletes', ['Bash(rm:*)', 'Bash(rm -rf dist/*)', 'Bash(git branch *)']],
    ['publishes', ['Bash(curl *)', 'Bash(gh api:*)', 'Bash(gh pr *)']],
    ['any-website', ['WebFetch', 'WebFetch(domain:*)', 'WebFetch(domain:*.com)']],
    ['whole-drive', ['Read(//c/**)', 'Edit(//**)', 'Read(~/**)', 'Read(//Users/ana/**)', 'Edit']],
    ['never-matches', ['Bash(cd a && make *)', 'Bash(source *)', 'mcp__notes*', 'Write(docs/**)']],
    ['glued-star', ['Bash(ls*)', 'Bash(git diff*)']],
  ])('is %s: %j', (kind, allow) => {
    const warnings = on({ allow });
    expect(warnings.map((warning) => warning.kind)).toEqual(allow.map(() => kind));
    expect(errorsOf(warnings)).toEqual([]);
  });

  test('that is sound gets no warning', () => {
    const allow = [
      ...['Bash(mkdir -p bin/*)', 'Bash(npm run test*)', 'Bash(git status*)', 'Bash(npm run *)'],
      ...['Bash(make test *)', 'Bash(find:*)', 'Bash(rm a.txt)', 'Bash(node --version:*)'],
      ...['Bash(for f in a b; do wc $f; done)', 'Read(//tmp/**)', 'Read(*)', 'Edit(*.md)'],
    ];
    expect(on({ allow, ask: ['Bash(npm run deploy *)'], deny: ['Edit(/*.md)'] })).toEqual([]);
  });

  test.each([
    { deny: ['Bash(docker:*)'], allow: ['Bash(docker ps *)'] },
    { deny: ['Bash(* --force*)'], allow: ['Bash(git push --force-with-lease)'] },
    { ask: ['Edit(/src/**)'], allow: ['Edit(/src/*.py)'] },
    { deny: ['Read(**/*.PEM)'], allow: ['Read(certs/a.pem)'] },
    { deny: ['WebFetch(domain:*.a.test)'], allow: ['WebFetch(domain:b.a.test)'] },
    { deny: ['mcp__notes'], allow: ['mcp__notes__list'] },
  ])('is shadowed in %j', (permissions) => {
    expect(on(permissions)).toMatchObject([{ kind: 'shadowed', entry: permissions.allow[0] }]);
  });
});

test('a whole drive is found among the directories too', () => {
  expect(on({ additionalDirectories: ['../library', 'C:\\', '~'] })).toMatchObject([
    { kind: 'whole-drive', line: 5 },
    { kind: 'whole-drive', line: 6 },
  ]);
});

test('warnings are ranked by harm, and repeats are grouped', () => {
  const allow = ['Bash(ls*)', 'Bash(done)', 'Bash(rm *)', 'Bash(fi)', 'Bash(sudo *)', 'Bash(fi)'];
  const groups = groupWarnings(on({ allow, deny: ['curl'] }));
  expect(groups.map(({ kind, warnings }) => [kind, warnings.length])).toEqual([
    ['never-matches', 1],
    ['runs-anything', 1],
    ['deletes', 1],
    ['shell-fragment', 2],
    ['glued-star', 1],
  ]);
});

test('a byte order mark and CRLF change nothing', () => {
  const text = textOf({ deny: ['Bash'], permissions: { deny: ['curl', 'Write(.env)'] } });
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(review({ project: saved })).toEqual(review({ project: text }));
  expect(review({ project: saved }).map(({ line }) => line)).toEqual([2, 7, 8]);
});

test.each([[['Bash(.*)']], [['Bash', 'Bash(rm -rf)']], [['Bash(*)', 'Bash(sudo)']]])(
  'denying %j leaves no dead guard',
  (deny) => {
    expect(errorsOf(on({ deny }))).toEqual([]);
  },
);

test('a comma in a folder’s name, or a pipe in a command, is not a list', () => {
  expect(errorsOf(on({ deny: ['Read(~/Acme, Inc/**)', 'Bash(curl *|sh)'] }))).toEqual([]);
});
