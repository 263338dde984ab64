// Reads .gitignore files and .git/info/exclude, to tell which paths git ignores.
import ignore, { type Ignore, type TestResult } from 'ignore';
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
  const patterns = repo.files.readText(repo.absolute(path)).split(/\r?\n/);
  // The mark is the place that `git check-ignore -v` gives for a rule.
  const marked = patterns.map((pattern, at) => ({ pattern, mark: `${path}:${at + 1}` }));
  return [{ directory, rules: rules.add(marked) }];
}

/** The ignore files that start to apply in a directory, the strongest first. */
export function ignoreFilesIn(repo: Repository, directory: string): IgnoreFile[] {
  const own = readIgnoreFile(repo, `${directory}.gitignore`, directory);
  return directory ? own : [...own, ...readIgnoreFile(repo, '.git/info/exclude', '')];
}

/** As in git, the nearest ignore file that has a matching pattern decides. */
export function testIgnoreFiles(nearestFirst: IgnoreFile[], path: string): TestResult {
  for (const { directory, rules } of nearestFirst) {
    const result = rules.test(path.slice(directory.length));
    if (result.ignored || result.unignored) return result;
  }
  return { ignored: false, unignored: false };
}

/** A directory's path must end in a slash. Nothing in an ignored directory can be an exception. */
export function testIgnoreRules(repo: Repository, path: string): TestResult {
  let nearestFirst = ignoreFilesIn(repo, '');
  for (const parent of parentsOf(path)) {
    const result = testIgnoreFiles(nearestFirst, `${parent}/`);
    if (result.ignored) return result;
    nearestFirst = [...ignoreFilesIn(repo, `${parent}/`), ...nearestFirst];
  }
  return testIgnoreFiles(nearestFirst, path);
}

export const isIgnored = (repo: Repository, path: string) => testIgnoreRules(repo, path).ignored;
