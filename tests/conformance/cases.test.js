import { readdirSync, readFileSync } from 'node:fs';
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
