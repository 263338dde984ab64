// Replays what the real bash did with each recorded command. docs/shell.md has the method.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { differenceOf, outcomeOf, recordedOutcome } from '../../support/recorded-shell.js';

const FOLDER = 'tests/workspace/shell/recorded';
const files = readdirSync(FOLDER).map((name) => [
  name,
  JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')),
]);

describe.each(files)('%s', (_name, entries) => {
  test.each(entries.map((entry) => [entry.command, entry]))('%s', async (_command, entry) => {
    const outcome = await outcomeOf(entry.command);
    if (entry.differs) expect(await differenceOf(entry, outcome)).toBe(entry.differs);
    else expect(outcome).toEqual(recordedOutcome(entry));
  });
});

test('at least 95% of the commands agree, and none is wrong in silence', () => {
  const differences = files.flatMap(([, entries]) => entries.map(({ differs }) => differs));
  expect(differences.filter((differs) => !differs).length / differences.length).toBeGreaterThan(
    0.95,
  );
  expect(new Set(differences)).toEqual(new Set([undefined, 'says so', 'errors only']));
});
