import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'census-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('links in a folder are followed once, and a broken one is named', () => {
  const folder = emptyFolder();
  const link = (target, name) => symlinkSync(target, join(folder, name));
  link(resolve(pathOf('images.jsonl')), 'file.jsonl');
  link(resolve(pathOf('relay-same-id')), 'folder');
  link(folder, 'circle');
  link(join(folder, 'gone'), 'broken.jsonl');
  // A hook log's calls have no ids by which a second reading of it would be noticed.
  writeFileSync(
    join(folder, 'hooks.jsonl'),
    '{"hook_event_name":"PostToolUse","tool_name":"Glob"}',
  );
  link(join(folder, 'hooks.jsonl'), 'same.jsonl');

  const { stdout, stderr } = command(folder, '--json');
  const { toolCalls, refused } = JSON.parse(stdout);
  expect(toolCalls).toEqual({ mcp__kitchen__photo: 1, Read: 2, Glob: 1 });
  expect(refused).toHaveLength(1);
  expect(stderr).toContain('broken.jsonl is a link to something that does not exist.');
});

test('an empty file is named, and fails the command if there is nothing else', () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'empty.jsonl'), '');
  const stderr = expect.stringContaining('empty.jsonl is empty.');
  expect(command(folder, '--json')).toMatchObject({ status: 1, stdout: '', stderr });
  cpSync(pathOf('images.jsonl'), join(folder, 'full.jsonl'));
  expect(command(folder)).toMatchObject({ status: 0, stderr });
});
