// What Claude Code does with each mistake is recorded in the conformance cases. These tests cover
// what those cannot see: the messages, and the parts of `Settings` that no verdict shows.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCOPES, SETTINGS_FILES } from '../../src/permissions/settings/scopes.ts';
import { readSettingsFile } from '../../src/permissions/settings/settings-file.ts';
import {
  effectiveMode,
  mergeSettings,
  readSettingsFiles,
} from '../../src/permissions/settings/settings.ts';
import { warningsAbout } from '../../src/permissions/settings/warnings.ts';

const textOf = (file) => (typeof file === 'string' ? file : JSON.stringify(file, null, 2));
const textsOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([scope, file]) => [scope, textOf(file)]));
const merge = (files) => mergeSettings(textsOf(files));
const warningsIn = (files) => warningsAbout(readSettingsFiles(textsOf(files)));

const COMMAND = { type: 'command', command: 'true' };
const withHook = (hook, event = 'PreToolUse') => ({ hooks: { [event]: [{ hooks: [hook] }] } });
const withMode = (defaultMode) => ({ permissions: { defaultMode } });

describe('a file that is ignored', () => {
  test.each([
    ['{\n  "a": 1,\n}', 'line 3, column 1: remove the comma'],
    ['// Mine\n{}', 'line 1, column 1: comments are not allowed'],
    ['[]', 'must be a JSON object'],
    [`{"a":"${'x'.repeat(2 ** 20)}"}`, 'over 1 MB'],
    [
      { permissions: { allow: 'Bash' } },
      'Line 3: `permissions.allow` must be a list, but is `"Bash"`.',
    ],
    [withMode('Plan'), '`"manual"` or `"auto"`, but is `"Plan"`.'],
    [withHook({ type: 'command' }), 'Line 6: `hooks.PreToolUse[0].hooks[0].command` is missing.'],
    [{ PreToolUse: [{ hooks: [COMMAND] }] }, 'Line 2: `PreToolUse` belongs directly inside'],
    ['\uFEFF{"model": "a",\r\n"model": 5}', 'Line 2: `model` must be text'],
    [{ verbose: 'a`b' }, 'but is `"a\'b"`.'],
  ])('says where the mistake is (%#)', (file, message) => {
    expect(readSettingsFile(textOf(file), 'project').problems).toEqual([
      { message: expect.stringContaining(message), fatal: true },
    ]);
  });

  test('contributes nothing, and is listed', () => {
    const project = {
      ...withHook(COMMAND),
      model: 5,
      env: { A: 'a' },
      sandbox: { enabled: true },
      permissions: {
        deny: ['Bash'],
        additionalDirectories: ['..'],
        defaultMode: 'plan',
        blockReadsOutsideWorkingDirectories: true,
      },
    };
    expect(merge({ project })).toEqual({
      ...merge({}),
      ignored: [SETTINGS_FILES.project],
      ruleScopes: ['user', 'local', 'managed'],
    });
  });
});

describe('any file', () => {
  test('loads with a BOM, CRLF and unknown keys', () => {
    const text = textOf({ other: 1, permissions: { allow: ['Bash(ls)'] } });
    expect(readSettingsFile(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'user')).toMatchObject({
      rules: [{ tool: 'Bash', specifier: 'ls' }],
      problems: [],
    });
  });

  test.each(SCOPES)('may nest too deeply to print, in %s settings', (scope) => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    const text = `{"env":{"A":${deep}},"permissions":{"allow":[${deep}],"defaultMode":${deep}}}`;
    expect(readSettingsFile(text, scope).problems).not.toEqual([]);
  });

  test('gives only text to the engine, whatever shape its values have', () => {
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
    const places = [
      (value) => ({ env: { A: value } }),
      (value) => ({ permissions: value, hooks: value, env: value }),
      (value) => ({ permissions: { allow: value, additionalDirectories: [value] } }),
      (value) => ({ hooks: { PostToolUse: [{ matcher: value, hooks: [COMMAND, value] }, value] } }),
      (value) => withHook({ ...COMMAND, command: value, args: [value] }),
    ];
    const scopes = fc.constantFrom(...SCOPES);
    const property = fc.property(odd, fc.constantFrom(...places), scopes, (value, place, scope) => {
      const { env, directories, hooks } = merge({ [scope]: place(value) });
      const inHooks = hooks.flatMap(({ matcher, command, args = [] }) => [
        matcher,
        command,
        ...args,
      ]);
      const texts = [...Object.values(env), ...directories, ...inHooks];
      expect(texts.filter((text) => typeof text !== 'string')).toEqual([]);
    });
    fc.assert(property, { seed: 20261226, numRuns: 500 });
  });

  test('passes on the options of a hook, and `asyncRewake` implies `async`', () => {
    const options = { if: 'Bash(git *)', args: ['-v'], onFailure: 'block', timeout: 5 };
    const project = withHook({ ...COMMAND, ...options, asyncRewake: true, file: 'forged' });
    expect(merge({ project }).hooks).toEqual([
      {
        ...options,
        event: 'PreToolUse',
        matcher: '',
        command: 'true',
        async: true,
        file: SETTINGS_FILES.project,
      },
    ]);
  });
});

test.each([
  [{ project: { permissions: { Allow: [] } } }, /Write `allow`/],
  [{ project: { deny: [] } }, /belongs inside `permissions`/],
  [{ project: { permissions: { allow: ['Bash(ls'] } } }, /is neither/],
  [{ project: { env: { A: {} } } }, /`env.A` must be text/],
  [{ project: withHook(COMMAND, 'preToolUse') }, /Write `PreToolUse`/],
  [{ project: withHook(COMMAND, 'BeforeTool') }, /is not an event/],
  [{ project: withHook({ ...COMMAND, timeout: 0 }, 'Stop') }, /is skipped/],
  [{ project: { allowManagedHooksOnly: true } }, /only in managed settings/],
  [{ project: withMode('bypassPermissions') }, /is ignored here/],
  [{ local: withMode('auto') }, /is ignored here/],
  [{ user: withMode('auto') }, /not modelled/],
  [{ local: { permissions: { denyInsteadOfPrompting: true } } }, /is ignored here/],
  [{ user: withHook(COMMAND), local: { disableAllHooks: true } }, /local.json has `disableAll/],
  [{ managed: { model: 5 } }, /used without `model`/],
  [{ managed: { permissions: { deny: 'Bash' } } }, /everything that this file allows/],
  [{ managed: withHook({ type: 'command' }) }, /None of this file’s hooks run/],
])('a setting that has no effect gets a warning (%#)', (files, message) => {
  expect(warningsIn(files)).toMatchObject([{ message: expect.stringMatching(message) }]);
  expect(merge(files).ignored).toEqual([]);
});

describe('switches', () => {
  const ON = {
    blockReadsOutsideWorkingDirectories: true,
    blockWritesOutsideWorkingDirectories: true,
    denyInsteadOfPrompting: true,
    disableBypassPermissionsMode: 'disable',
  };
  const ALL = Object.keys(ON);
  const IN_REPOSITORY = ALL.filter((name) => name !== 'denyInsteadOfPrompting');
  const allSetTo = (value, names) => Object.fromEntries(names.map((name) => [name, value]));

  test.each([
    ['user', ALL],
    ['project', IN_REPOSITORY],
    ['local', IN_REPOSITORY],
    ['managed', ALL],
  ])('that count in %s settings name that file', (scope, names) => {
    expect(merge({ [scope]: { permissions: ON } }).switches).toEqual(
      allSetTo(SETTINGS_FILES[scope], names),
    );
  });

  test('cannot be turned off by another file', () => {
    const managed = { permissions: allSetTo(false, ALL) };
    expect(merge({ user: { permissions: ON }, managed }).switches).toEqual(
      allSetTo(SETTINGS_FILES.user, ALL),
    );
  });

  test.each([[allSetTo('yes', ALL)], [[]]])('are on if managed settings have %j', (permissions) => {
    expect(Object.keys(merge({ managed: { permissions } }).switches)).toEqual(ALL);
  });

  test('send a session that chose bypassPermissions back to the mode of the files', () => {
    const settings = merge({ project: { permissions: { ...ON, defaultMode: 'plan' } } });
    expect(effectiveMode(settings, 'bypassPermissions')).toBe('plan');
    expect(effectiveMode(settings, 'dontAsk')).toBe('dontAsk');
  });
});

describe('what is not modelled', () => {
  const PROMPT = { type: 'prompt', prompt: 'Is this safe?' };

  test.each([
    [withMode('auto'), '`auto` mode', undefined],
    [{ sandbox: { enabled: true } }, '`sandbox`', ['command', 'fetch']],
    [{ permissions: { deny: ['PowerShell(rm *)'] } }, '`PowerShell`', ['command']],
    [{ permissions: { other: true } }, '`permissions.other`', undefined],
    [withHook(PROMPT), '`prompt`', undefined],
    [withHook({ ...COMMAND, shell: 'powershell' }), '`powershell`', undefined],
    [{ enabledPlugins: { 'lint@tools': true } }, '`lint@tools`', undefined],
  ])('is named, with its file: %j', (user, name, affects) => {
    const { unmodelled } = merge({ user });
    expect(unmodelled).toEqual([{ message: expect.stringContaining(name), affects }]);
    expect(unmodelled[0].message).toContain(SETTINGS_FILES.user);
  });

  test.each([
    [{ user: withMode('auto'), project: withMode('plan') }],
    [{ project: withMode('auto') }],
    [{ user: { sandbox: { enabled: true } }, local: { sandbox: { enabled: false } } }],
    [{ user: { enabledPlugins: { a: true } }, local: { enabledPlugins: { a: false } } }],
    [{ user: withHook(PROMPT), local: { disableAllHooks: true } }],
    [{ user: withHook(PROMPT, 'Stop') }],
  ])('is not named if it can change no verdict: %j', (files) => {
    expect(merge(files).unmodelled).toEqual([]);
  });
});
