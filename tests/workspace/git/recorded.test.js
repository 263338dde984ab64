// Holds the sandbox's git to what git 2.39.5 answered. record.js writes the samples.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT, workspaceWith } from '../../support/workspace.js';
import { ENVIRONMENT, FILES, HISTORY, STATE } from './project.js';

const SAMPLES = join(import.meta.dirname, 'samples');

// Making the history takes longer than most lines do, so each test starts from a copy of it.
const original = workspaceWith(FILES);
const before = await original.sh(`${ENVIRONMENT}; ${HISTORY} && ${STATE}`);
const savedFiles = Object.fromEntries(
  [...original.files.snapshot()]
    .filter(([path, { kind }]) => kind === 'file' && path.startsWith(ROOT))
    .map(([path, { bytes }]) => [path, bytes]),
);

describe.each(readdirSync(SAMPLES))('%s', (name) => {
  const answers = parse(readFileSync(join(SAMPLES, name), 'utf8'));

  test.each(Object.entries(answers))('%s', async (line, recorded) => {
    const { sh } = workspaceWith(savedFiles);
    const { stdout, stderr, exitCode } = await sh(`${ENVIRONMENT}; ${line}`);
    const state = (await sh(STATE)).stdout;

    const unchanged = { stdout: '', stderr: '', exitCode: 0, state: before.stdout };
    expect({ stdout, stderr, exitCode, state }).toEqual({ ...unchanged, ...recorded });
  });
});
