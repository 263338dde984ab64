import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pathOf } from '../support/trace-samples.js';
import expected from '../traces/samples/expected.json';

const command = (...args) =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'census', ...args], { encoding: 'utf8' });

test.each(Object.entries(expected))(
  'the command gives %s its census',
  (name, { toolCalls, tokens, dollars, outputIsLowerBound }) => {
    const census = JSON.parse(command(pathOf(name), '--json').stdout);
    expect([census.toolCalls, census.tokens, census.skippedLines]).toEqual([toolCalls, tokens, 0]);
    if (dollars) expect(census.dollars).toBeCloseTo(dollars, 10);
    if (outputIsLowerBound) expect(census.outputIsLowerBound).toBe(true);
  },
);

test('the command names a file that is no transcript, and counts the others', () => {
  expect(command('package.json', pathOf('images.jsonl'))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('package.json is not a transcript'),
    stdout: expect.stringContaining('mcp__kitchen__photo'),
  });
  expect([command('LICENSE').status, command('nowhere').status, command().status]).toEqual([
    1, 2, 2,
  ]);
});
