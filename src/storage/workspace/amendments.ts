// Versions 1 and 2 stored a workspace whole once, and after that each action added an amendment.
// Amendments work the same way in both, whatever the events and checkpoints inside them look like.
import type { StoredDelta, StoredRunId } from './version-2.ts';

interface AnyJournal {
  events: unknown[];
  checkpoints: unknown[];
}

type AnyRun<Journal> = StoredRunId & { journal: Journal };

interface AnyAmendment {
  runs: (StoredRunId & { delta: AnyJournal & Pick<StoredDelta, 'keep'> })[];
}

/** Returns the runs as they were after the last amendment. The journals are changed in place. */
export function applyAmendments<Journal extends AnyJournal>(
  runs: AnyRun<Journal>[],
  amendments: AnyAmendment[],
): AnyRun<Journal>[] {
  const amended = [...runs];
  for (const { variant, driver, delta } of amendments.flatMap((amendment) => amendment.runs)) {
    const { keep, events, checkpoints, ...replacedFields } = delta;
    const journal = amended.find(
      (run) => run.variant === variant && run.driver === driver,
    )?.journal;
    if (journal) {
      Object.assign(journal, replacedFields);
      replaceEnd(journal.events, keep.events, events);
      replaceEnd(journal.checkpoints, keep.checkpoints, checkpoints);
    } else {
      // The first delta of a new run keeps nothing, so it is a whole journal.
      amended.push({
        variant,
        driver,
        journal: { ...replacedFields, events, checkpoints } as Journal,
      });
    }
  }
  return amended;
}

function replaceEnd(list: unknown[], keep: number, items: unknown[]): void {
  list.length = keep;
  for (const item of items) list.push(item);
}
