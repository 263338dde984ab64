import { ignoreFilesIn, testIgnoreFiles, type IgnoreFile } from './ignore-rules.ts';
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
    const ignoreFiles = [...ignoreFilesIn(repo, directory), ...outer];
    for (const name of repo.files.list(repo.absolute(directory))) {
      const path = directory + name;
      const isDirectory = repo.files.lstat(repo.absolute(path))?.kind === 'directory';
      if (name === '.git' || (!isDirectory && index.has(path))) continue;
      const entry = isDirectory ? `${path}/` : path;
      if (isDirectory && trackedDirectories.has(path)) visit(entry, ignoreFiles);
      else if (useIgnores && testIgnoreFiles(ignoreFiles, entry).ignored) ignored.push(entry);
      else if (!isDirectory || repo.files.stat(repo.absolute(`${path}/.git/HEAD`)))
        files.push(entry);
      else visit(entry, ignoreFiles);
    }
  }

  visit('', []);
  return { files: files.sort(byCodeUnit), ignored: ignored.sort(byCodeUnit) };
}
