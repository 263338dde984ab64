import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function lint(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'imports-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), text);
  }
  const command = resolve('node_modules/.bin/depcruise');
  const args = ['src', '--config', resolve('.dependency-cruiser.js')];
  return spawnSync(command, args, { cwd, encoding: 'utf8' });
}

test('lint refuses a circle, even of types, and an import from a higher layer', () => {
  const { status, stdout } = lint({
    'agent/a.ts': "import type { B } from './b.ts';\nexport type A = B[];",
    'agent/b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };",
    'workspace/low.ts': "export const load = () => import('../agent/a.ts');",
  });
  expect(status).toBeGreaterThan(0);
  expect(stdout).toMatch(/no-circles: src\/agent\/a\.ts/);
  expect(stdout).toMatch(/workspace-imports-only-downwards: src\/workspace\/low\.ts/);
});
