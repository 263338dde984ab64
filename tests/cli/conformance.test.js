import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';

function run(text) {
  const file = `${mkdtempSync(`${tmpdir()}/cases-`)}/cases.json`;
  writeFileSync(file, text);
  return spawnSync(process.execPath, ['src/cli/conformance.ts', file], { encoding: 'utf8' });
}
const step = (decision) => ({
  tool: 'Bash',
  input: { command: 'touch a' },
  expect: { decision, output: '' },
});
const suite = (recorded) =>
  JSON.stringify({
    workspace: { 'b.txt': '' },
    cases: [{ id: 'x', compare: 'all', ...recorded }],
  });

test('counts calls, and reads a file with a BOM', () => {
  const { stdout, status } = run(
    `\uFEFF${suite({ steps: [step('ask'), step('ask')], changed: { a: '' } })}`,
  );
  expect([stdout, status]).toEqual(['2 passed, 0 failed\n', 0]);
});

test('blames wrong files on the last call', () => {
  const { stdout, status } = run(suite({ steps: [step('ask'), step('ask')], changed: {} }));
  expect(stdout).toMatch(/x, call 2.*file a.*1 passed, 1 failed\n$/s);
  expect(status).toBe(1);
});

test('names a file that holds no cases', () => {
  expect(run('{}')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cases.json cannot be read'),
  });
});
