// Translates between a run's journal and the chain of steps in which it is stored.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Checkpoint, Journal } from '../../runtime/journal.ts';
import type { RunRecord } from '../../runtime/protocol.ts';
import { counted } from '../../text/counted.ts';
import type { Changes } from '../../workspace/snapshot.ts';
import { storeEvent } from '../events/convert.ts';
import { restoreJournal, storeCheckpoint } from './convert.ts';
import type { Branch, CheckpointStep, RootStep } from './version-3.ts';

/** 128 bits are enough that two different steps never share an id. */
const ID_BYTES = 16;
const MAX_QUOTED_CHARACTERS = 60;

/** A checkpoint never changes, so it is hashed once. A root is known by its map of files. */
const knownIds = new WeakMap<Checkpoint | Changes, string>();

const hash = (bytes: Uint8Array) => bytesToHex(sha256(bytes).subarray(0, ID_BYTES));

function idOf(step: RootStep | CheckpointStep, parent = ''): string {
  const json = JSON.stringify([parent, step], (_key, value: unknown) =>
    value instanceof Uint8Array ? hash(value) : value,
  );
  return hash(utf8ToBytes(json));
}

/** What each of a journal's steps is made from, in order. */
const sourcesOf = ({ checkpoints }: Journal) => [
  ...checkpoints.slice(0, 1).map(({ fileChanges }) => fileChanges),
  ...checkpoints,
];

/** The ids of a journal's steps, from its root to its tip. */
export function stepIdsOf(journal: Journal): string[] {
  const ids: string[] = [];
  for (const source of sourcesOf(journal)) {
    const id = knownIds.get(source) ?? idOf(stepAt(journal, ids.length), ids.at(-1));
    knownIds.set(source, id);
    ids.push(id);
  }
  return ids;
}

/** Step 0 is the root, so step 1 is the journal's first checkpoint. */
export function stepAt(journal: Journal, index: number): RootStep | CheckpointStep {
  const checkpoint = journal.checkpoints[Math.max(0, index - 1)];
  if (!checkpoint) throw new Error(`The run has no step ${index}.`);
  const stored = storeCheckpoint(checkpoint);
  if (index === 0) return { files: stored.files };

  const previous = journal.checkpoints[index - 2];
  const events = journal.events.slice(previous?.eventCount, checkpoint.eventCount).map(storeEvent);
  if (previous) return { events, checkpoint: stored };
  return { config: journal.config, events, checkpoint: { ...stored, files: [] } };
}

/** The reverse of `stepAt`. `steps` holds each step's id and content, from the root to the tip. */
export function journalFrom(steps: [string, unknown][], guesses: Journal['guesses']): Journal {
  const [root, first, ...rest] = steps.map(([, step]) => step) as [RootStep, ...CheckpointStep[]];
  if (!first?.config) throw new Error('The start of one of its runs is missing.');
  const journal = restoreJournal({
    config: first.config,
    guesses,
    events: [first, ...rest].flatMap(({ events }) => events),
    checkpoints: [
      { ...first.checkpoint, files: root.files },
      ...rest.map(({ checkpoint }) => checkpoint),
    ],
  });
  sourcesOf(journal).forEach((source, index) => knownIds.set(source, steps[index]?.[0] ?? ''));
  return journal;
}

export function branchOf({ variant, driver, journal }: RunRecord): Branch {
  const ids = stepIdsOf(journal);
  const [root = '', tip = ''] = [ids[0], ids.at(-1)];
  return { variant, driver, root, tip, guesses: journal.guesses, summary: summarise(journal) };
}

/** Whether a run with these steps and guesses holds all the work of `branch`, and perhaps more. */
export function contains(
  stepIds: ReadonlySet<string>,
  guesses: Branch['guesses'],
  branch: Branch,
): boolean {
  return stepIds.has(branch.tip) && Object.keys(branch.guesses).every((id) => id in guesses);
}

function summarise({ config, events, checkpoints }: Journal): string {
  const last = events.findLast(({ type }) => ['prompt', 'terminal', 'edit'].includes(type));
  const parts = [counted(checkpoints.length - 1, 'step')];
  if (config.topFolder) parts.unshift(config.topFolder);
  if (last?.type === 'prompt') parts.push(quoted(last.text));
  if (last?.type === 'terminal') parts.push(quoted(last.line));
  if (last?.type === 'edit') parts.push(`you edited ${last.path.split('/').at(-1)}`);
  return parts.join(', ');
}

const quoted = (text: string) =>
  `“${text.slice(0, MAX_QUOTED_CHARACTERS)}${text.length > MAX_QUOTED_CHARACTERS ? '…' : ''}”`;
