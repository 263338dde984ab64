// One exercise's steps and branches, as they stand in the database during one transaction.
import { runKey, type RunRecord } from '../../runtime/protocol.ts';
import type { Table } from '../database.ts';
import type { Replacement } from '../earlier-work.ts';
import { WORKSPACE_FORMAT } from './names.ts';
import { contains, journalFrom, stepAt, stepIdsOf } from './steps.ts';
import type { Branch, Branches, EarlierBranch, StepKey } from './version-3.ts';

const VERSION = 3;

export const asEarlier = (branch: Branch, replacedBy: Replacement): EarlierBranch => ({
  ...branch,
  replacedBy,
  at: Date.now(),
});

/** Throws an error that names the cause, so that what cannot be read is never written over. */
export function parseBranches(stored: unknown): Branches {
  if (stored === undefined) return { current: [], earlier: [] };
  const { format, version, current, earlier } = Object(stored);
  if (format === WORKSPACE_FORMAT && version !== VERSION)
    throw new Error(`Your stored work is version ${version}, and this release reads ${VERSION}.`);
  if (!Array.isArray(current) || !Array.isArray(earlier))
    throw new Error('Your stored work is damaged, and is being left as it is.');
  return { current, earlier };
}

export class StepTree {
  readonly branches: Branches;
  readonly #table: Table;
  readonly #name: string;

  private constructor(table: Table, name: string, branches: Branches) {
    this.#table = table;
    this.#name = name;
    this.branches = branches;
  }

  static async open(table: Table, name: string): Promise<StepTree> {
    return new StepTree(table, name, parseBranches(await table.get(name)));
  }

  /** The current branch for the same variant and driver as `branch`, if there is one. */
  currentFor(branch: Branch): Branch | undefined {
    return this.branches.current.find((other) => runKey(other) === runKey(branch));
  }

  /** Makes a branch the current one for its variant and driver, and the one that was used last. */
  setCurrent(branch: Branch): void {
    const others = this.branches.current.filter((other) => runKey(other) !== runKey(branch));
    this.branches.current = [...others, branch];
  }

  writeBranches(): void {
    this.#table.put(this.#name, { format: WORKSPACE_FORMAT, version: VERSION, ...this.branches });
  }

  /** Stores the steps that are missing. If a step is stored, so are all the steps before it. */
  async putSteps({ journal }: RunRecord): Promise<void> {
    const ids = stepIdsOf(journal);
    for (let index = ids.length - 1; index >= 0; index--) {
      const key: StepKey = [this.#name, ids[0] ?? '', ids[index] ?? '', ids[index - 1] ?? ''];
      if (await this.#table.has(key)) return;
      this.#table.put(key, stepAt(journal, index));
    }
  }

  async getRun({ variant, driver, root, tip, guesses }: Branch): Promise<RunRecord> {
    const keys = (await this.#table.keys([this.#name, root])) as StepKey[];
    const values = await this.#table.values([this.#name, root]);
    const stepOf = new Map(keys.map(([, , id], index) => [id, values[index]]));
    const ids = [...ancestryOf(tip, parentsIn(keys))].reverse();
    if (ids[0] !== root) throw new Error('Some of its steps are missing.');
    const steps = ids.map((id): [string, unknown] => [id, stepOf.get(id)]);
    return { variant, driver, journal: journalFrom(steps, guesses) };
  }

  /**
   * Adds branches whose steps are already stored, and replaces no work. One becomes current only if
   * its place is free, or if it carries on from the branch that is there.
   */
  async merge(incoming: Branches): Promise<void> {
    const parents = parentsIn(await this.#stepKeys());
    const newRuns = incoming.current.filter((branch) => !this.currentFor(branch));
    for (const branch of incoming.current) {
      const existing = this.currentFor(branch);
      if (!existing) continue;
      const steps = ancestryOf(branch.tip, parents);
      if (branch.tip !== existing.tip && contains(steps, branch.guesses, existing))
        Object.assign(existing, branch);
      else this.branches.earlier.unshift(asEarlier(branch, 'import'));
    }
    // These go first, so that the run which the learner used last here is still the one that opens.
    this.branches.current.unshift(...newRuns);
    this.branches.earlier.push(...incoming.earlier);
    await this.prune();
  }

  /** Drops each earlier branch that another contains, and then the steps that no branch needs. */
  async prune(): Promise<void> {
    const keys = await this.#stepKeys();
    const parents = parentsIn(keys);
    const withSteps = (branch: Branch) => ({ branch, steps: ancestryOf(branch.tip, parents) });

    const kept = this.branches.current.map(withSteps);
    const longestFirst = this.branches.earlier
      .map(withSteps)
      .sort((a, b) => b.steps.size - a.steps.size);
    for (const candidate of longestFirst) {
      const isContained = kept.some(
        ({ branch, steps }) =>
          runKey(branch) === runKey(candidate.branch) &&
          contains(steps, branch.guesses, candidate.branch),
      );
      if (!isContained) kept.push(candidate);
    }

    this.branches.earlier = this.branches.earlier.filter((earlier) =>
      kept.some(({ branch }) => branch === earlier),
    );
    for (const key of keys) {
      const [, , id] = key;
      if (!kept.some(({ steps }) => steps.has(id))) this.#table.delete(key);
    }
  }

  async #stepKeys(): Promise<StepKey[]> {
    return (await this.#table.keys([this.#name])) as StepKey[];
  }
}

const parentsIn = (keys: StepKey[]) => new Map(keys.map(([, , id, parent]) => [id, parent]));

/** The ids of a step and of all the steps before it, with the root last. */
function ancestryOf(tip: string, parents: ReadonlyMap<string, string>): Set<string> {
  const ids = new Set<string>();
  for (let id = tip; parents.has(id) && !ids.has(id); id = parents.get(id) ?? '') ids.add(id);
  return ids;
}
