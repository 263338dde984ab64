// Holds the sandbox's git to what git 2.39.5 answered. record.js writes the samples.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { workspaceWith } from '../../support/workspace.js';
import { ENVIRONMENT, FILES, HISTORY, STATE } from './project.js';

const SAMPLES = join(import.meta.dirname, 'samples');

describe.each(readdirSync(SAMPLES))('%s', (name) => {
  const answers = parse(readFileSync(join(SAMPLES, name), 'utf8'));

  test.each(Object.entries(answers))('%s', async (line, recorded) => {
    const { sh } = workspaceWith(FILES);
    const before = await sh(`${ENVIRONMENT}; ${HISTORY} && ${STATE}`);
    const { stdout, stderr, exitCode } = await sh(`${ENVIRONMENT}; ${line}`);
    const state = (await sh(STATE)).stdout;

    const unchanged = { stdout: '', stderr: '', exitCode: 0, state: before.stdout };
    expect({ stdout, stderr, exitCode, state }).toEqual({ ...unchanged, ...recorded });
  });
});
