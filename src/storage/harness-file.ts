// The learner's own harness, `agent.ts`. There is one file, which every workbench shares.
import { counted } from '../text/counted.ts';
import { seal, unseal } from './envelope.ts';

const ENVELOPE = { format: 'dispatch-lab/harness', version: 1 };

export const HARNESS_KEY = 'dispatch-lab:harness';

export interface HarnessFile {
  /** Missing until the learner makes a change. Until then, each workbench shows its own start. */
  source?: string;
  /** The id of the workbench from whose start this file has grown. */
  startedAt?: string;
  /** The ids of the workbenches whose checks it has passed since then. */
  passed?: string[];
}

export const serialiseHarnessFile = ({ source, startedAt, passed }: HarnessFile) =>
  seal(ENVELOPE, { source, startedAt, passed });

const isText = (value: unknown) => typeof value === 'string';

/** Throws an error that names the cause. */
export function parseHarnessFile(text: string): HarnessFile {
  const file = unseal(ENVELOPE, text);
  const { source = '', startedAt = '', passed = [] } = file as Record<string, unknown>;
  const valid =
    !Array.isArray(file) && Array.isArray(passed) && [source, startedAt, ...passed].every(isText);
  if (!valid) throw new Error('Part of it is damaged.');
  return file;
}

export function summariseHarnessFile({ source, passed = [] }: HarnessFile): string {
  if (source === undefined) return 'The starting file, unchanged';
  const size = `agent.ts, ${counted(source.trimEnd().split('\n').length, 'line')}`;
  return passed.length > 0 ? `${size}, with ${counted(passed.length, 'step')} passed` : size;
}
