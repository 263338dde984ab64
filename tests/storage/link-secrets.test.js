import { expect, test } from 'vitest';
import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { examine } from '../../src/ui/permissions/examine.ts';
import { withoutSecrets } from '../../src/storage/link/secrets.ts';

const RULES = '"permissions": {"deny": ["Read(.env)"]}';
const PAGE = { kind: 'permissions', root: '/home/user/project', expectations: [], call: '' };
const cleanPage = (fields) => withoutSecrets({ ...PAGE, texts: {}, ...fields });
const cleanFile = (path, text) => withoutSecrets({ kind: 'exercise', files: [{ path, text }] });

test.each([
  ['plainly', `{"env": {"A": "hush"}, ${RULES}}`, 'env'],
  ['after a BOM, with CRLF', `\uFEFF{\r\n"env": {"A": "hush"},\r\n${RULES}}\r\n`, 'env'],
  ['twice', `{"env": {"A": "hush"}, ${RULES}, "env": {}}`, 'env'],
  ['under a key that occurs again', `{"permissions": {"env": {"A": "hush"}}, ${RULES}}`, 'env'],
  ['with an escape in its name', `{"\\u0065nv": {"A": "hush"}, ${RULES}}`, 'env'],
  ['in capitals', `{"ENV": {"A": "hush"}, ${RULES}}`, 'ENV'],
  ['for a server', `{"mcpServers": {"a": {"env": {"A": "hush"}}}, ${RULES}}`, 'env'],
  ['in a helper', `{"apiKeyHelper": "echo hush", ${RULES}}`, 'apiKeyHelper'],
  ['for a hook', `{"hooks": {"Stop": [{"hooks": [{"headers": "hush"}]}]}, ${RULES}}`, 'headers'],
])('a secret that is written %s is left out, and the rules stay', (_how, text, key) => {
  for (const scope of ['user', 'project', 'local', 'managed']) {
    const { link, notes } = cleanPage({ texts: { [scope]: text } });
    expect(JSON.stringify(link)).not.toContain('hush');
    expect(JSON.parse(link.texts[scope]).permissions).toEqual({ deny: ['Read(.env)'] });
    expect(notes[0]).toContain(`\`${key}\``);
  }
});

test.each([
  '{"env": {"A": "hush"},}',
  '{"A": "hush"}, "permissions": {}}',
  '{// "env": {"A": "hush"}\n}',
  '[{"env": "hush"}]',
  `{"a": ${'['.repeat(50_000)}"hush"${']'.repeat(50_000)}}`,
])('a file that cannot be read is left out whole (%#)', (project) => {
  const { link, notes } = cleanPage({ texts: { project, user: '{}' } });
  expect(link.texts).toEqual({ user: '{}' });
  expect(notes).toEqual([expect.stringContaining('`.claude/settings.json` is left out')]);
});

test('a file with no secret is left exactly as it is', () => {
  const project = `{\t${RULES}}\r\n`;
  expect(cleanPage({ texts: { project } })).toEqual({
    link: { ...PAGE, texts: { project } },
    notes: [],
  });
});

test('the sender is told if `env` was all that made the file invalid', () => {
  const { notes } = cleanPage({ texts: { project: `{"env": 1, ${RULES}}` } });
  expect(notes[1]).toContain('its rules count in the link');
});

test.each(['.claude/settings.local.json', '~/.claude/settings.json', '.mcp.json'])(
  'a sandbox’s %s loses its `env` too',
  (path) => {
    expect(cleanFile(path, '{"env": {"A": "hush"}}').link.files).toEqual([{ path, text: '{}\n' }]);
  },
);

test.each(['.env', 'api/.env.local', 'prod.env', '~/.ssh/id_rsa', '~/.aws/credentials', 'a.pem'])(
  '%s is left out',
  (path) => expect(cleanFile(path, 'hush').link.files).toEqual([]),
);

test('a key in a rule, a call or a script is replaced', () => {
  const call = `curl -H 'x-api-key: sk-ant-${'x'.repeat(30)}' -H 'A: Bearer ${'y'.repeat(30)}'`;
  const local = JSON.stringify({ permissions: { allow: [`Bash(${call})`] } });
  const { link, notes } = cleanPage({ texts: { local }, call });
  expect(link.call).toBe(`curl -H 'x-api-key: REDACTED' -H 'A: Bearer REDACTED'`);
  expect(JSON.parse(link.texts.local).permissions.allow).toEqual([`Bash(${link.call})`]);
  expect(notes).toHaveLength(1);
  expect(withoutSecrets({ kind: 'exercise', files: [], script: call }).link.script).toBe(link.call);
});

test.each([
  ['/Users/a.name/shop', '//Users/a.name/notes/**'],
  ['/home/a.name/shop', '//home/a.name/notes/**'],
  ['C:\\Users\\a.name\\shop', '//c/Users/a.name/notes/**'],
])('the user name in %s is replaced, and the verdict stays', (root, pattern) => {
  const project = JSON.stringify({ permissions: { deny: [`Read(${pattern})`] } });
  const original = { texts: { project }, root, call: 'Read(~/notes/a.txt)' };
  const { link } = cleanPage(original);
  const verdictOf = ({ call, texts, root }) =>
    examine(call, mergeSettings(texts), { root }).decision.verdict;
  expect(JSON.stringify(link)).not.toContain('a.name');
  expect([verdictOf(original), verdictOf(link)]).toEqual(['deny', 'deny']);
});
