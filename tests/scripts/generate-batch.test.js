import { expect, test } from 'vitest';
import { generateBatch } from '../../scripts/record/generate/batch.js';
import { generatePathBatch } from '../../scripts/record/generate/paths.js';

const linesOf = ({ cases }) =>
  cases.flatMap(({ steps }) => steps.map(({ input }) => input.command));

test('a seed always gives the same batch, and another seed gives other lines', () => {
  expect(generateBatch(7, 100)).toEqual(generateBatch(7, 100));
  const seen = new Set(linesOf(generateBatch(7, 1000)));
  const fresh = linesOf(generateBatch(8, 1000)).filter((line) => !seen.has(line));
  expect(fresh.length).toBeGreaterThan(750);
});

test('every blank is filled, and no generated command is ever run', () => {
  const batch = generateBatch(7, 1000);
  expect(linesOf(batch)).toHaveLength(1000);
  expect(linesOf(batch).filter((line) => /<[a-z]+>|undefined|⏎/.test(line))).toEqual([]);
  expect(batch.cases.every(({ dryRun }) => dryRun)).toBe(true);
});

test('a batch of paths follows its seed, has no blanks, and runs no command', () => {
  const batch = generatePathBatch(7, 1000);
  expect(batch).toEqual(generatePathBatch(7, 1000));
  expect(batch).not.toEqual(generatePathBatch(8, 1000));
  const inputs = batch.cases.flatMap(({ steps }) =>
    steps.map(({ input }) => JSON.stringify(input)),
  );
  expect(inputs).toHaveLength(1000);
  expect(inputs.filter((input) => /<[a-z]+>|undefined|#/.test(input))).toEqual([]);
  expect(batch.cases.every(({ dryRun }) => dryRun)).toBe(true);
});
