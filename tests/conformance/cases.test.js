import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import published from '../../content/generated/conformance.json';
import { checkCase } from '../../src/conformance/check.ts';
import { figuresOf, FOLDERS } from '../../src/conformance/figures.ts';
import { suiteSchema } from '../../src/conformance/format.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';

function suitesIn(folder) {
  const read = (file) => JSON.parse(readFileSync(`tests/conformance/${folder}/${file}`, 'utf8'));
  const files = readdirSync(`tests/conformance/${folder}`).sort();
  return files.map((file) => [file, suiteSchema.parse(read(file))]);
}

const suites = Object.fromEntries(FOLDERS.map((folder) => [folder, suitesIn(folder)]));

/** Each case is replayed once, though two tests look at it. */
const replays = new Map();
function check(suite, recorded) {
  if (!replays.has(recorded)) replays.set(recorded, checkCase(suite, recorded, nodeHosts));
  return replays.get(recorded);
}

describe.each(suites.cases)('%s', (_file, suite) => {
  test.each(suite.cases.map((recorded) => [recorded.id, recorded]))('%s', async (_id, recorded) => {
    const checked = await check(suite, recorded);
    expect(checked.length).toBeGreaterThan(0);
    expect(checked.filter(({ mismatches }) => mismatches.length > 0)).toEqual([]);
  });
});

describe.each(FOLDERS)('the figures that the site shows for %s', (folder) => {
  test('cover every file', () => {
    expect(published[folder], 'Run `npm run generate`.').toHaveLength(suites[folder].length);
  });

  test.each(suites[folder])('are true of %s', async (file, suite) => {
    const checked = [];
    for (const recorded of suite.cases) checked.push(...(await check(suite, recorded)));
    const figures = figuresOf(file, suite, checked);
    expect(published[folder], 'Run `npm run generate`.').toContainEqual(figures);
  });
});

test.each(['generated', 'paths'])(
  'unseen/%s is 99% right, with at most 2 wrongly allowed',
  (name) => {
    const batch = published.unseen.find(({ subject }) => subject === name);
    expect(batch.calls).toBe(1000);
    expect(batch.agreed).toBeGreaterThanOrEqual(990);
    expect(batch.wronglyAllowed).toBeLessThanOrEqual(2);
  },
);

test('every known difference is still one', () => {
  expect(published.differences.map(({ agreed }) => agreed)).toEqual([0]);
});
