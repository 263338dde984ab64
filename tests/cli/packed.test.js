// The bundle resolves packages in its own way, so a command can work from source and fail once installed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { homeWith } from '../support/command.js';

const SESSIONS = resolve('content/traces/v2.1.358');
const FILES = {
  'project/.claude/settings.json': { permissions: { deny: ['Read(.env)', 'Bash(rm -rf)'] } },
  'project/.claude/permission-tests.json': { deny: ['cat .env'] },
};

let installed;
beforeAll(() => {
  installed = mkdtempSync(join(tmpdir(), 'packed-'));
  writeFileSync(join(installed, 'package.json'), '{"type": "module"}');
  execFileSync(process.execPath, ['scripts/pack.js', join(installed, 'bin/cli')]);
  return () => rmSync(installed, { recursive: true });
}, 120_000);

test.each([
  [['why', 'ls && cat .env']],
  [['check']],
  [['suggest', SESSIONS]],
  [['census', SESSIONS]],
])('away from any package, the bundle answers %j as the source does', (args) => {
  const fromSource = homeWith(FILES).run(...args);
  const packed = homeWith(FILES, { main: join(installed, 'bin/cli/main.js') }).run(...args);
  expect(fromSource.stdout).not.toBe('');
  expect(packed).toMatchObject({
    status: fromSource.status,
    stdout: fromSource.stdout,
    stderr: '',
  });
});
