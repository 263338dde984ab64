import { compare } from '../changes.ts';
import { notModelled } from '../errors.ts';
import { mergeTrees } from '../merge.ts';
import { readHead } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { switchTree } from '../switch-tree.ts';
import { lines } from '../text.ts';
import { commitTree, parentsOf, readIndex, updateTree, writeIndex, type Tree } from '../tree.ts';
import { updateWorktree } from '../worktree.ts';
import type { Stash } from './entries.ts';

const UNCHANGED = 'Nothing was changed, and the stash is kept.';

async function mergeCleanly(repo: Repository, base: Tree, ours: Tree, theirs: Tree) {
  const { conflicts, ...result } = await mergeTrees(repo, { base, ours, theirs });
  if (conflicts.length === 0) return result;
  throw notModelled(`applying a stash that conflicts (in ${conflicts.join(', ')})`, UNCHANGED);
}

/** Git would restore some of the files and then stop. */
function checkRoomForUntracked(repo: Repository, untracked: Tree, merged: Tree): void {
  const kindAt = (path: string) =>
    merged.has(path) ? 'file' : repo.files.lstat(repo.absolute(path))?.kind;
  const blocked = [...untracked.keys()].find(
    (path) =>
      kindAt(path) || parentsOf(path).some((up) => (kindAt(up) ?? 'directory') !== 'directory'),
  );
  if (blocked) {
    throw notModelled(`restoring a stash's untracked file over another ('${blocked}')`, UNCHANGED);
  }
}

async function restoredIndex(repo: Repository, stash: Stash, index: Tree): Promise<Tree> {
  const committed = await commitTree(repo, (await readHead(repo)).oid);
  if (compare(committed, index).length > 0) {
    throw notModelled("applying a stash with '--index' while other changes are staged", UNCHANGED);
  }
  return (await mergeCleanly(repo, stash.base, index, stash.index)).merged;
}

/** Git leaves a stash's changes unstaged, except for new files, which would become untracked. */
function withNewFiles(index: Tree, merged: Tree): Tree {
  const result = new Map(index);
  updateTree(result, new Map([...merged].filter(([path]) => !index.has(path))));
  return result;
}

/** Brings a stash's changes back, and returns the merge's report. If it throws, it has changed nothing. */
export async function applyStash(repo: Repository, stash: Stash, { restoreIndex = false }) {
  const index = await readIndex(repo);
  const { merged, mergedByLine } = await mergeCleanly(repo, stash.base, index, stash.worktree);
  const restores = restoreIndex && compare(stash.base, stash.index).length > 0;
  const staged = restores ? await restoredIndex(repo, stash, index) : withNewFiles(index, merged);
  checkRoomForUntracked(repo, stash.untracked, merged);

  await switchTree(repo, index, merged, 'merge');
  await writeIndex(repo, staged);
  await updateWorktree(repo, stash.untracked);
  if (compare(stash.base, stash.worktree).length === 0) return 'Already up to date.\n';
  return lines(mergedByLine.map((path) => `Auto-merging ${path}`));
}
