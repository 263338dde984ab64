// Adds items from a backup to what is stored, and loses neither side's work. Progress and drafts are
// joined. A run that carries on from the stored one takes its place. Anything else that differs
// becomes earlier work.
import { transaction, type Table } from '../../storage/database.ts';
import { DRAFTS_PREFIX, parseDrafts, serialiseDrafts } from '../../storage/drafts.ts';
import {
  EARLIER_SUFFIX,
  earlierValue,
  parseEarlier,
  serialiseEarlier,
  type EarlierValue,
} from '../../storage/earlier-values.ts';
import { describeFailure } from '../../storage/failure.ts';
import { HARNESS_KEY, parseHarnessFile, summariseHarnessFile } from '../../storage/harness-file.ts';
import type { DatabaseItem, Item, LocalItem } from '../../storage/item.ts';
import {
  parsePermissionsPage,
  PERMISSIONS_KEY,
  summarisePermissionsPage,
} from '../../storage/permissions-page.ts';
import {
  mergeProgress,
  parseProgress,
  PROGRESS_KEY,
  serialiseProgress,
} from '../../storage/progress.ts';
import { exerciseOf, historyName } from '../../storage/workspace/names.ts';
import { addToHistory, unpackOlderWorkspace } from '../../storage/workspace/older-versions.ts';
import { parseBranches, StepTree } from '../../storage/workspace/step-tree.ts';

export interface MergeFailure {
  item: Item;
  why: string;
}

/** Each item is added whole or not at all, and one that fails does not stop the rest. */
export async function mergeItems(items: Item[]): Promise<MergeFailure[]> {
  const failures: MergeFailure[] = [];
  for (const item of items) {
    try {
      if (item.store === 'local') mergeLocal(item);
      else await transaction('readwrite', (table) => mergeIntoDatabase(table, item));
    } catch (error) {
      failures.push({ item, why: describeFailure(error) });
    }
  }
  return failures;
}

function mergeLocal({ name, text }: LocalItem): void {
  const stored = localStorage.getItem(name);
  if (stored === null) return localStorage.setItem(name, text);
  if (stored === text) return;

  if (name.endsWith(EARLIER_SUFFIX)) {
    addEarlier(name, parseEarlier(text));
  } else if (name === PROGRESS_KEY) {
    const progress = mergeProgress(parseProgress(stored), parseProgress(text));
    localStorage.setItem(name, serialiseProgress(progress));
  } else if (name.startsWith(PERMISSIONS_KEY)) {
    const summary = summarisePermissionsPage(parsePermissionsPage(text));
    addEarlier(name + EARLIER_SUFFIX, [earlierValue(text, 'import', summary)]);
  } else if (name === HARNESS_KEY) {
    const summary = summariseHarnessFile(parseHarnessFile(text));
    addEarlier(name + EARLIER_SUFFIX, [earlierValue(text, 'import', summary)]);
  } else if (name.startsWith(DRAFTS_PREFIX)) {
    const [here, imported] = [parseDrafts(stored), parseDrafts(text)];
    const merged = { ...imported, ...here };
    const isWhole = serialiseDrafts({ ...merged, ...imported }) === serialiseDrafts(merged);
    if (!isWhole) addEarlier(name + EARLIER_SUFFIX, [earlierValue(text, 'import', '')]);
    localStorage.setItem(name, serialiseDrafts(merged));
  } else {
    throw new Error('This release does not know how to combine it with what is stored.');
  }
}

function addEarlier(name: string, values: EarlierValue[]): void {
  const stored = parseEarlier(localStorage.getItem(name));
  localStorage.setItem(name, serialiseEarlier([...stored, ...values]));
}

async function mergeIntoDatabase(table: Table, { name, value, parts }: DatabaseItem) {
  const putParts = () => parts.forEach(([key, part]) => table.put(key, part));
  const exercise = exerciseOf(name);
  if (!(await table.has(name))) {
    table.put(name, value);
    putParts();
  } else if (exercise && name === historyName(exercise)) {
    const tree = await StepTree.open(table, name);
    putParts();
    await tree.merge(parseBranches(value));
    tree.writeBranches();
  } else if (exercise) {
    const amendments = parts.map(([, amendment]) => amendment);
    await addToHistory(table, exercise, unpackOlderWorkspace(value, amendments));
  }
  // Anything else is a saved trace. Those never change, so the one that is here is the same.
}
