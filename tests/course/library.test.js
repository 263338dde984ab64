import { globSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  PRERECORDED_TRACES,
  recordRun,
  runsToPrerecord,
  traceOf,
} from '../../src/course/library.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';

const ADVICE = 'Run `npm run generate`.';
const runs = await runsToPrerecord(nodePlatform);

/** What varies is how long pytest took, the padding of that line, and objects' addresses. */
const comparable = (trace) =>
  trace
    .replace(/ in \d+\.\d+s( \([\d:]+\))?| at 0x[\da-f]+/g, '')
    .replace(/={2,}/g, '=')
    .split('\n');

test('the prerecorded traces are of exactly the runs that use Python', () => {
  expect(globSync('*', { cwd: PRERECORDED_TRACES }).sort(), ADVICE).toEqual(
    runs.map(({ id }) => `${id}.jsonl`).sort(),
  );
});

test.skipIf(!hasWheels()).each(runs)('$id is what running it gives now', async (run) => {
  expect(comparable(await traceOf(run, nodePlatform)), ADVICE).toEqual(
    comparable(await recordRun(run, nodePlatform)),
  );
});
