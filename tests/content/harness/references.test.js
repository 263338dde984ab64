import { describe, expect, test } from 'vitest';
import { WORKBENCHES } from '../../../src/course/workbench/catalogue.ts';
import { failureOf } from '../../support/workbench.js';

describe.each([...WORKBENCHES])('%s', (_, { load }) => {
  test.each([1, 2, 3])('the reference passes every check so far, with seed %i', async (seed) => {
    const workbench = await load();
    expect(await failureOf(workbench, workbench.reference, seed)).toBeUndefined();
  });

  test('the file from the step before does not', async () => {
    const workbench = await load();
    const { label } = await failureOf(workbench, workbench.start);
    expect(workbench.checks.map((check) => check.label)).toContain(label);
  });
});
