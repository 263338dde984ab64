import ignore, { type Ignore } from 'ignore';
import type { Repository } from './repository.ts';
import { byCodeUnit } from './text.ts';
import { parentsOf, type Tree } from './tree.ts';

export interface Untracked {
  /** The untracked files. A nested repository is listed once, as `its/path/`. */
  files: string[];
  /**
   * The ignored files. An ignored directory with no tracked files is listed once, as `its/path/`.
   */
  ignored: string[];
}

interface IgnoreFile {
  directory: string;
  rules: Ignore;
}

function readIgnoreFile(repo: Repository, path: string, directory: string): IgnoreFile[] {
  if (repo.files.lstat(repo.absolute(path))?.kind !== 'file') return [];
  const rules = ignore({ ignorecase: false, allowRelativePaths: true });
  return [{ directory, rules: rules.add(repo.files.readText(repo.absolute(path))) }];
}

/** As in git, the nearest ignore file that has a matching pattern decides. */
function isIgnored(path: string, nearestFirst: IgnoreFile[]): boolean {
  for (const { directory, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(directory.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

export const directoriesOf = (paths: Iterable<string>) => new Set([...paths].flatMap(parentsOf));

export function findUntracked(
  repo: Repository,
  index: Tree,
  { useIgnores = true } = {},
): Untracked {
  const trackedDirectories = directoriesOf(index.keys());
  const files: string[] = [];
  const ignored: string[] = [];

  function visit(directory: string, outer: IgnoreFile[]): void {
    const ignoreFiles = [...readIgnoreFile(repo, `${directory}.gitignore`, directory), ...outer];
    for (const name of repo.files.list(repo.absolute(directory))) {
      const path = directory + name;
      const isDirectory = repo.files.lstat(repo.absolute(path))?.kind === 'directory';
      if (name === '.git' || (!isDirectory && index.has(path))) continue;
      const entry = isDirectory ? `${path}/` : path;
      if (isDirectory && trackedDirectories.has(path)) visit(entry, ignoreFiles);
      else if (useIgnores && isIgnored(entry, ignoreFiles)) ignored.push(entry);
      else if (!isDirectory || repo.files.stat(repo.absolute(`${path}/.git/HEAD`)))
        files.push(entry);
      else visit(entry, ignoreFiles);
    }
  }

  visit('', readIgnoreFile(repo, '.git/info/exclude', ''));
  return { files: files.sort(byCodeUnit), ignored: ignored.sort(byCodeUnit) };
}
