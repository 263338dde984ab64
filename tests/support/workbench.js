import { expect, test } from 'vitest';
import { runChecks } from '../../src/course/workbench/run-checks.ts';
import { sandboxMachine } from '../../src/course/workbench/sandbox-machine.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';

export const createMachine = () => sandboxMachine(nodeHosts);

/** The check that fails, if any does, as `{ label, says, line, evidence }`. */
export async function failureOf(workbench, source, seed = 1) {
  const results = await runChecks(workbench, source, { createMachine, seed });
  const failed = results.find(({ failure }) => failure);
  return failed && { label: failed.label, ...failed.failure };
}

/** Applies each `[old, new]` to a source. It throws unless `old` is there exactly once. */
export function changed(source, ...edits) {
  return edits.reduce((text, [old, replacement]) => {
    const pieces = text.split(old);
    if (pieces.length !== 2) throw new Error(`${pieces.length - 1} matches for: ${old}`);
    return pieces.join(replacement);
  }, source);
}

/** `solutions` maps a description to a source. */
export function testRightSolutions(workbench, solutions) {
  test.each(Object.entries(solutions))('right: %s', async (_, source) => {
    expect(await failureOf(workbench, source)).toBeUndefined();
  });
}

/** Each mistake is `{ name, edits, check, says }`: edits to the reference, and how it must fail. */
export function testMistakes(workbench, mistakes) {
  test.each(mistakes)('wrong: $name', async ({ edits, check, says }) => {
    expect(await failureOf(workbench, changed(workbench.reference, ...edits))).toMatchObject({
      label: expect.stringMatching(check),
      says: expect.stringMatching(says),
    });
  });
}

/** The part of a source from `start` up to `end`, for `changed` to replace. */
export function between(source, start, end) {
  const [from, to] = [source.indexOf(start), source.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`There is nothing from ${start} to ${end}`);
  return source.slice(from, to);
}
