// Chooses and removes untracked files, for `git clean` and `git stash -u`. Unlike a status, this
// sees empty directories, and has to spare a directory that holds anything that must stay.
import { isWithin } from '../paths.ts';
import { isIgnored } from './ignore-rules.ts';
import type { Pathspec } from './pathspec.ts';
import type { Repository } from './repository.ts';
import { byCodeUnit } from './text.ts';
import type { Tree } from './tree.ts';
import { directoriesOf } from './untracked.ts';

export interface Cleanup {
  pathspec: Pathspec;
  /** Whether to look into directories that hold no tracked file. */
  directories: boolean;
  /** Whether ignored files go too. */
  ignored: boolean;
}

/** The paths to remove. A directory that can go as a whole is listed once, as `its/path/`. */
export function findRemovable(repo: Repository, index: Tree, cleanup: Cleanup): string[] {
  const tracked = directoriesOf(index.keys());

  function visit(path: string): string[] {
    const isDirectory = repo.files.lstat(repo.absolute(path))?.kind === 'directory';
    const entry = isDirectory ? `${path}/` : path;
    const staysItself = tracked.has(path) || isWithin(repo.absolute(path), repo.cwd);
    if (isDirectory && staysItself) return childrenOf(entry).flatMap(visit);
    if (index.has(path) || (!cleanup.ignored && isIgnored(repo, entry))) return [];
    if (!isDirectory) return cleanup.pathspec.matches(path) ? [path] : [];

    const isRepository = repo.files.lstat(repo.absolute(`${path}/.git`)) !== undefined;
    if (isRepository || !cleanup.directories) return [];
    const children = childrenOf(entry);
    const removable = children.flatMap(visit);
    const isEmptied = children.every(
      (child) => removable.includes(child) || removable.includes(`${child}/`),
    );
    return isEmptied && cleanup.pathspec.matches(path) ? [entry] : removable;
  }

  function childrenOf(directory: string): string[] {
    const names = repo.files.list(repo.absolute(directory)).filter((name) => name !== '.git');
    return names.map((name) => directory + name);
  }

  return childrenOf('').flatMap(visit).sort(byCodeUnit);
}

export function removeAll(repo: Repository, paths: string[]): void {
  for (const path of paths) repo.files.remove(repo.absolute(path), { recursive: true });
}
