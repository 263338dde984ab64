import { compare } from './changes.ts';
import { GitError } from './errors.ts';
import type { Repository } from './repository.ts';
import { isSame, parentsOf, readIndex, updateTree, writeIndex, type Tree } from './tree.ts';
import { findUntracked } from './untracked.ts';
import { readWorktree, restoreFiles, updateWorktree } from './worktree.ts';

/** What the files are being changed for. Only the wording of a refusal depends on it. */
type Purpose = 'checkout' | 'merge';

/** A refusal to overwrite local changes or untracked files. */
export class OverwriteError extends GitError {}

function errorLines(purpose: Purpose, what: string, paths: string[], remedy: string): string[] {
  if (paths.length === 0) return [];
  return [
    `error: ${what} would be overwritten by ${purpose}:`,
    ...paths.map((path) => `\t${path}`),
    `Please ${remedy} before you ${purpose === 'merge' ? 'merge' : 'switch branches'}.`,
  ];
}

/**
 * Returns the paths that would collide with a file in `written`, or with one of its directories.
 */
function conflictingPaths(paths: string[], written: Set<string>): string[] {
  const directories = new Set([...written].flatMap(parentsOf));
  return paths.filter((entry) => {
    const path = entry.replace(/\/$/, '');
    return directories.has(path) || [...parentsOf(path), path].some((place) => written.has(place));
  });
}

/**
 * Switches the index and the work tree to another commit, keeping local changes. If any would be
 * lost, it changes nothing. Unlike git, it protects ignored files too.
 */
export async function switchTree(
  repo: Repository,
  from: Tree,
  to: Tree,
  purpose: Purpose,
): Promise<void> {
  const index = await readIndex(repo);
  const changes = compare(from, to).filter(({ path, after }) => !isSame(index.get(path), after));
  const updates = new Map(changes.map(({ path, after }) => [path, after]));
  const written = new Set(changes.filter(({ after }) => after).map(({ path }) => path));
  const worktree = await readWorktree(repo, updates.keys());

  const edited = changes
    .filter(({ path, before }) => {
      const onDisk = worktree.get(path);
      return !isSame(index.get(path), before) || (before && onDisk && !isSame(onDisk, before));
    })
    .map(({ path }) => path);
  const carried = [...index.keys()].filter((path) => !updates.has(path));
  const untracked = findUntracked(repo, index, { useIgnores: false }).files;
  const errors = [
    ...errorLines(
      purpose,
      'Your local changes to the following files',
      [...edited, ...conflictingPaths(carried, written)],
      'commit your changes or stash them',
    ),
    ...errorLines(
      purpose,
      'The following untracked working tree files',
      conflictingPaths(untracked, written),
      'move or remove them',
    ),
  ];
  if (errors.length > 0) throw new OverwriteError([...errors, 'Aborting'].join('\n'), 1);

  await updateWorktree(repo, updates);
  updateTree(index, updates);
  await writeIndex(repo, index);
}

/** Makes the index and the tracked files exactly `to`, discarding local changes. */
export async function forceTree(repo: Repository, to: Tree): Promise<void> {
  const index = await readIndex(repo);
  await restoreFiles(repo, to, [...new Set([...index.keys(), ...to.keys()])]);
  await writeIndex(repo, to);
}
