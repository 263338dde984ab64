// Reads .gitignore files and .git/info/exclude, to tell which paths git ignores.
import ignore, { type Ignore } from 'ignore';
import type { Repository } from './repository.ts';
import { parentsOf } from './tree.ts';

export interface IgnoreFile {
  /** The directory that its patterns start from, with a final slash unless it is the root. */
  directory: string;
  rules: Ignore;
}

function readIgnoreFile(repo: Repository, path: string, directory: string): IgnoreFile[] {
  if (repo.files.lstat(repo.absolute(path))?.kind !== 'file') return [];
  const rules = ignore({ ignorecase: false, allowRelativePaths: true });
  return [{ directory, rules: rules.add(repo.files.readText(repo.absolute(path))) }];
}

/** The ignore files that start to apply in a directory, the strongest first. */
export function ignoreFilesIn(repo: Repository, directory: string): IgnoreFile[] {
  const own = readIgnoreFile(repo, `${directory}.gitignore`, directory);
  return directory ? own : [...own, ...readIgnoreFile(repo, '.git/info/exclude', '')];
}

/** As in git, the nearest ignore file that has a matching pattern decides. */
export function isIgnoredBy(nearestFirst: IgnoreFile[], path: string): boolean {
  for (const { directory, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(directory.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A directory's path must end in a slash. Nothing in an ignored directory can be an exception. */
export function isIgnored(repo: Repository, path: string): boolean {
  let nearestFirst = ignoreFilesIn(repo, '');
  for (const parent of parentsOf(path)) {
    if (isIgnoredBy(nearestFirst, `${parent}/`)) return true;
    nearestFirst = [...ignoreFilesIn(repo, `${parent}/`), ...nearestFirst];
  }
  return isIgnoredBy(nearestFirst, path);
}
