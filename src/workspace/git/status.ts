import { compare, findRenames, letterOf, type Change } from './changes.ts';
import { Pathspec } from './pathspec.ts';
import { readHead, type Head } from './refs.ts';
import type { Repository } from './repository.ts';
import { byCodeUnit } from './text.ts';
import { commitTree, parentsOf, readIndex } from './tree.ts';
import { directoriesOf, findUntracked } from './untracked.ts';
import { readWorktree } from './worktree.ts';

export interface Status {
  head: Head;
  staged: Change[];
  unstaged: Change[];
  /** The untracked files. This is missing if they were not looked for. */
  untracked?: string[];
}

/** `normal` gives a wholly untracked directory as one entry. */
export type UntrackedMode = 'no' | 'normal' | 'all';

export async function readStatus(
  repo: Repository,
  mode: UntrackedMode = 'normal',
  pathspec = new Pathspec(repo),
): Promise<Status> {
  const head = await readHead(repo);
  const index = await readIndex(repo);
  const staged = await findRenames(
    repo,
    compare(await commitTree(repo, head.oid), index, pathspec),
  );
  const unstaged = compare(index, await readWorktree(repo, index.keys()), pathspec);
  if (mode === 'no') return { head, staged, unstaged };

  const files = pathspec.select(findUntracked(repo, index).files);
  if (mode === 'all') return { head, staged, unstaged, untracked: files };

  const tracked = directoriesOf(index.keys());
  const entries = files.flatMap((path) => {
    const top = parentsOf(path).find((up) => !tracked.has(up) && pathspec.matches(up));
    if (top === undefined) return [path];
    return index.has(top) ? [] : [`${top}/`];
  });
  return { head, staged, unstaged, untracked: [...new Set(entries)] };
}

/** The rows of `git status --short`. */
export function shortEntries({ staged, unstaged, untracked = [] }: Status) {
  const byPath = (changes: Change[]) => new Map(changes.map((change) => [change.path, change]));
  const [inIndex, inWorktree] = [byPath(staged), byPath(unstaged)];
  const letter = (change?: Change) => (change ? letterOf(change) : ' ');
  const changed = [...new Set([...inIndex.keys(), ...inWorktree.keys()])].sort(byCodeUnit);
  return [
    ...changed.map((path) => ({
      code: letter(inIndex.get(path)) + letter(inWorktree.get(path)),
      path,
      from: inIndex.get(path)?.renamed?.from,
    })),
    ...untracked.map((path) => ({ code: '??', path, from: undefined })),
  ];
}
