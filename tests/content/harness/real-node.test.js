// The file that passes in the page has to pass in a terminal too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, test } from 'vitest';
import { WORKBENCHES } from '../../../src/course/workbench/catalogue.ts';
import { runCheck } from '../../../src/course/workbench/run-checks.ts';
import { realMachine } from '../../support/real-machine.js';
import { createMachine } from '../../support/workbench.js';

const folder = mkdtempSync(join(tmpdir(), 'harness-'));
afterAll(() => rmSync(folder, { recursive: true }));

const summaryOf = ({ label, status, failure, run }) => ({
  label,
  status,
  says: failure?.says,
  statuses: run.exchanges.map(({ response }) => response?.status),
  files: run.filesAfter,
  exitCode: run.exit.exitCode,
});

// These wait in real time, for backoff and for a command to time out, so they wait side by side.
test.concurrent.for([...WORKBENCHES])(
  'the reference of %s does the same under real Node',
  async ([, { load }], { expect }) => {
    const { checks, reference } = await load();
    for (const check of checks) {
      const inPage = await runCheck(check, reference, { createMachine, seed: 1 });
      const inNode = await runCheck(check, reference, {
        createMachine: () => realMachine(folder),
        seed: 1,
      });
      expect(summaryOf(inNode)).toEqual({ ...summaryOf(inPage), status: 'passed' });
    }
  },
);
