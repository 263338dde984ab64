import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import published from '../../content/generated/conformance.json';
import { checkCase } from '../../src/conformance/check.ts';
import { figuresOf } from '../../src/conformance/figures.ts';
import { suiteSchema } from '../../src/conformance/format.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';

const CASES = 'tests/conformance/cases';
const suiteIn = (file) => suiteSchema.parse(JSON.parse(readFileSync(`${CASES}/${file}`, 'utf8')));

const suites = readdirSync(CASES)
  .sort()
  .map((file) => [file, suiteIn(file)]);

/** Each case is replayed once, though two tests look at it. */
const replays = new Map();
function check(suite, recorded) {
  if (!replays.has(recorded)) replays.set(recorded, checkCase(suite, recorded, nodeHosts));
  return replays.get(recorded);
}

describe.each(suites)('%s', (_file, suite) => {
  test.each(suite.cases.map((recorded) => [recorded.id, recorded]))('%s', async (_id, recorded) => {
    const checked = await check(suite, recorded);
    expect(checked.length).toBeGreaterThan(0);
    expect(checked.filter(({ mismatches }) => mismatches.length > 0)).toEqual([]);
  });
});

test('the figures that the site shows are true', async () => {
  const figures = [];
  for (const [file, suite] of suites) {
    const checked = [];
    for (const recorded of suite.cases) checked.push(...(await check(suite, recorded)));
    figures.push(figuresOf(file, suite, checked));
  }
  expect(published, 'Run `npm run generate`.').toEqual(figures);
});

describe('the command', () => {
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
});
