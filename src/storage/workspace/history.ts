// One tab's view of an exercise's stored work. It remembers which branches this tab has seen, so
// that it can tell when another tab has moved one. It also holds whatever has not been saved yet,
// so that a save which fails loses nothing, and can be tried again.
import { runKey, type RunId, type RunRecord } from '../../runtime/protocol.ts';
import { transaction } from '../database.ts';
import type { EarlierWork, Replacement } from '../earlier-work.ts';
import { historyName } from './names.ts';
import { migrateOlderWorkspace, readOlderWorkspace } from './older-versions.ts';
import { asEarlier, StepTree } from './step-tree.ts';
import { branchOf, stepIdsOf } from './steps.ts';
import type { Branch, Branches, EarlierBranch } from './version-3.ts';

const idOf = (branch: Branch) => `${runKey(branch)}/${branch.tip}`;

const isSame = (a: Branch | undefined, b: Branch | undefined) =>
  a?.tip === b?.tip && JSON.stringify(a?.guesses) === JSON.stringify(b?.guesses);

/** What a history holds only in memory. With it, a new worker can take over from a killed one. */
export interface UnsavedWork {
  runs: RunRecord[];
  earlier: { run: RunRecord; branch: EarlierBranch }[];
  /** The stored branches on which those runs were built. */
  seen: Branch[];
}

export class History {
  readonly #exercise: string;
  /** The branches as they were in storage when this tab last read or wrote them. */
  #stored: Branches = { current: [], earlier: [] };
  /** For each run, the stored branch that this tab has shown or written. */
  readonly #seen = new Map<string, Branch>();
  readonly #unsaved = new Map<string, RunRecord>();
  #unsavedEarlier: UnsavedWork['earlier'];

  constructor(exercise: string, unsaved?: UnsavedWork) {
    this.#exercise = exercise;
    this.#unsavedEarlier = unsaved?.earlier ?? [];
    for (const run of unsaved?.runs ?? []) this.queueCurrent(run);
    for (const branch of unsaved?.seen ?? []) this.#seen.set(runKey(branch), branch);
  }

  get unsaved(): UnsavedWork | undefined {
    if (this.#unsaved.size + this.#unsavedEarlier.length === 0) return undefined;
    return {
      runs: [...this.#unsaved.values()],
      earlier: this.#unsavedEarlier,
      seen: [...this.#unsaved.keys()].flatMap((key) => this.#seen.get(key) ?? []),
    };
  }

  get earlier(): (EarlierWork & RunId)[] {
    const unsaved = this.#unsavedEarlier.map(({ branch }) => branch);
    const byId = new Map([...unsaved, ...this.#stored.earlier].map((it) => [idOf(it), it]));
    return [...byId].map(([id, branch]) => ({ ...branch, id }));
  }

  isStoredOrQueued(run: RunId): boolean {
    return this.#seen.has(runKey(run)) || this.#unsaved.has(runKey(run));
  }

  isSaved(run: RunRecord): boolean {
    const stored = this.#stored.current.find((branch) => runKey(branch) === runKey(run));
    return stored !== undefined && isSame(stored, branchOf(run));
  }

  /** Notes a run's new state, for the next save. */
  queueCurrent(run: RunRecord): void {
    this.#unsaved.delete(runKey(run));
    this.#unsaved.set(runKey(run), run);
  }

  /** Notes a run that has been replaced, so that the next save keeps it as earlier work. */
  queueEarlier(run: RunRecord, replacedBy: Replacement): void {
    this.#unsavedEarlier.unshift({ run, branch: asEarlier(branchOf(run), replacedBy) });
  }

  /** Stores all that has been noted. `conflict` means that another tab's work had to be set aside. */
  async save(): Promise<{ conflict: boolean }> {
    if (!this.unsaved) return { conflict: false };
    const unseen = await this.#change((tree) => this.#write(tree));
    for (const [key, run] of this.#unsaved) this.#seen.set(key, branchOf(run));
    this.#unsaved.clear();
    this.#unsavedEarlier = [];
    return { conflict: unseen.some((branch) => this.#stored.earlier.includes(branch)) };
  }

  /**
   * Hands `show` each stored run that this tab has not seen, oldest first. A run with unsaved
   * changes here is passed over. If one cannot be shown the rest still are, and then this throws.
   */
  async catchUp(show: (run: RunRecord) => Promise<void>): Promise<void> {
    const errors: unknown[] = [];
    const noteError = (error: unknown) => void errors.push(error);
    const migrated = await transaction('readwrite', (table) =>
      migrateOlderWorkspace(table, this.#exercise),
    ).then(
      () => true,
      () => false,
    );

    this.#stored = await this.#read((tree) => tree.branches);
    for (const branch of this.#stored.current) {
      const key = runKey(branch);
      if (this.#unsaved.has(key) || isSame(branch, this.#seen.get(key))) continue;
      await this.#read((tree) => tree.getRun(branch))
        .then(show)
        .then(() => this.#seen.set(key, branch), noteError);
    }
    if (!migrated) await this.#showUnmigrated(show).catch(noteError);
    if (errors.length > 0) throw errors[0];
  }

  async earlierRun(id: string): Promise<RunRecord> {
    const unsaved = this.#unsavedEarlier.find(({ branch }) => idOf(branch) === id);
    if (unsaved) return unsaved.run;
    const branch = this.#stored.earlier.find((branch) => idOf(branch) === id);
    if (!branch) throw new Error('That work has been deleted.');
    return this.#read((tree) => tree.getRun(branch));
  }

  async deleteEarlier(id: string): Promise<void> {
    this.#unsavedEarlier = this.#unsavedEarlier.filter(({ branch }) => idOf(branch) !== id);
    if (!this.#stored.earlier.some((branch) => idOf(branch) === id)) return;
    await this.#change(async (tree) => {
      tree.branches.earlier = tree.branches.earlier.filter((branch) => idOf(branch) !== id);
      await tree.prune();
    });
  }

  /** Returns the branches that were in the way, and that this tab had not seen. */
  async #write(tree: StepTree): Promise<EarlierBranch[]> {
    const { earlier } = tree.branches;
    const unseen: EarlierBranch[] = [];
    let needsPruning = this.#unsavedEarlier.length > 0;
    for (const { run } of this.#unsavedEarlier) await tree.putSteps(run);

    for (const [key, run] of this.#unsaved) {
      const branch = branchOf(run);
      const stored = tree.currentFor(branch);
      if (stored && !isSame(stored, this.#seen.get(key)))
        unseen.push(asEarlier(stored, 'other-tab'));
      await tree.putSteps(run);
      tree.setCurrent(branch);

      // Pruning reads every step's key, so it is skipped when a run has simply gone forwards.
      const ids = stepIdsOf(run.journal);
      needsPruning ||= stored !== undefined && !ids.includes(stored.tip);
      needsPruning ||= earlier.some(({ tip }) => tip === branch.tip);
    }
    earlier.unshift(...unseen, ...this.#unsavedEarlier.map(({ branch }) => branch));
    if (needsPruning || unseen.length > 0) await tree.prune();
    return unseen;
  }

  /** Storage may be too full for a migration. The older runs still open, as unsaved work. */
  async #showUnmigrated(show: (run: RunRecord) => Promise<void>): Promise<void> {
    const runs = await transaction('readonly', (table) =>
      readOlderWorkspace(table, this.#exercise),
    );
    for (const run of runs.filter((run) => !this.isStoredOrQueued(run))) {
      await show(run);
      this.queueCurrent(run);
    }
  }

  #read<Result>(work: (tree: StepTree) => Result | Promise<Result>): Promise<Result> {
    const name = historyName(this.#exercise);
    return transaction('readonly', async (table) => work(await StepTree.open(table, name)));
  }

  async #change<Result>(work: (tree: StepTree) => Promise<Result>): Promise<Result> {
    const { branches, result } = await transaction('readwrite', async (table) => {
      const tree = await StepTree.open(table, historyName(this.#exercise));
      const result = await work(tree);
      tree.writeBranches();
      return { branches: tree.branches, result };
    });
    this.#stored = branches;
    return result;
  }
}

/** The run that the learner last had on screen in an exercise, if any is stored. */
export async function lastRunOf(exercise: string): Promise<RunRecord | undefined> {
  let last: RunRecord | undefined;
  await new History(exercise).catchUp(async (run) => void (last = run));
  return last;
}
