// The rules by which the learner's one file passes from workbench to workbench.
import {
  HARNESS_KEY,
  parseHarnessFile,
  serialiseHarnessFile,
  summariseHarnessFile,
  type HarnessFile,
} from '../../storage/harness-file.ts';
import { StoredValue } from '../saving/stored-value.ts';
import type { Outline } from './outline.ts';

export const FILE_NAME = 'agent.ts';

/** The editor's own undo does not outlast a reload, so an edit that removes more is kept. */
const MAX_UNKEPT_REMOVAL = 400;

type Step = Pick<Outline, 'id' | 'start' | 'earlier'>;

export const harnessFile = new StoredValue<HarnessFile>({
  key: HARNESS_KEY,
  initial: {},
  parse: parseHarnessFile,
  serialise: serialiseHarnessFile,
  summarise: summariseHarnessFile,
});

export const sourceAt = (step: Step, file = harnessFile.value) => file.source ?? step.start;

/** Counts the characters of `before` that lie between the two texts' common start and end. */
function removedLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

export function edit(step: Step, source: string): void {
  const before = harnessFile.value.source;
  if (before === undefined) harnessFile.change({ source, startedAt: step.id });
  else if (removedLength(before, source) > MAX_UNKEPT_REMOVAL)
    harnessFile.replace({ source }, 'remove');
  else harnessFile.change({ source });
}

export function startFromReference(step: Step): void {
  harnessFile.replace({ source: step.start, startedAt: step.id, passed: undefined }, 'reference');
}

export function recordPass(step: Step): void {
  const { passed = [] } = harnessFile.value;
  if (!passed.includes(step.id)) harnessFile.change({ passed: [...passed, step.id] });
}

/** Whether the file began at an earlier step, and has passed neither the one before nor a later. */
export function isBehind({ earlier }: Step, { startedAt, passed = [] }: HarnessFile): boolean {
  if (startedAt === undefined || !earlier.includes(startedAt)) return false;
  const tooEarly = earlier.slice(0, -1);
  return passed.every((id) => tooEarly.includes(id));
}
