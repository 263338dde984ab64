import { Buffer } from 'buffer';
import { writeObject } from 'isomorphic-git';
import type { Invocation } from '../../program.ts';
import { compare } from '../changes.ts';
import { findRemovable, removeAll } from '../cleanup.ts';
import { GitError, notModelled } from '../errors.ts';
import { signatureLine, signatureOf } from '../identity.ts';
import { oneLine } from '../output/checkout.ts';
import { unknownPathLine, type Pathspec } from '../pathspec.ts';
import { readHead, resetHead } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { lines } from '../text.ts';
import { commitTree, copyPaths, readIndex, storeTree, writeIndex, type Tree } from '../tree.ts';
import { findUntracked } from '../untracked.ts';
import { restoreFiles, stage } from '../worktree.ts';
import { addStash } from './entries.ts';

export interface SaveRequest {
  message?: string;
  pathspec: Pathspec;
  includeUntracked: boolean;
  keepIndex: boolean;
}

/**
 * Uses the deprecated `writeObject`, because `writeCommit` ends every message with a newline. A
 * stash's message has none, so its id would differ from git's.
 */
async function storeCommit(
  repo: Repository,
  invocation: Invocation,
  { files, parents, message }: { files: Tree; parents: string[]; message: string },
): Promise<string> {
  const headers = lines([
    `tree ${await storeTree(repo, files)}`,
    ...parents.map((oid) => `parent ${oid}`),
    `author ${signatureLine(await signatureOf('AUTHOR', repo, invocation))}`,
    `committer ${signatureLine(await signatureOf('COMMITTER', repo, invocation))}`,
  ]);
  const object = Buffer.from(`${headers}\n${message}`);
  return writeObject({ ...repo.store, type: 'commit', format: 'content', object });
}

async function storeUntracked(repo: Repository, index: Tree, pathspec: Pathspec): Promise<Tree> {
  const paths = pathspec.select(findUntracked(repo, index).files);
  const nested = paths.find((path) => path.endsWith('/'));
  if (nested) throw notModelled(`stashing a repository within a repository ('${nested}')`);
  const files: Tree = new Map();
  await stage(repo, files, paths);
  return files;
}

function checkPathsAreTracked(repo: Repository, index: Tree, pathspec: Pathspec): void {
  // Git shows the path in the form in which it would have passed it on to another command.
  const prefix = repo.cwd.length - repo.root.length;
  const errors = pathspec
    .unmatched([...index.keys()])
    .map(({ path }) => unknownPathLine({ text: `:(,prefix:${prefix})${path}` }));
  if (errors.length > 0)
    throw new GitError([...errors, "Did you forget to 'git add'?"].join('\n'), 1);
}

/** Stashes the local changes and undoes them. Returns the stash's message, if there were any. */
export async function saveStash(repo: Repository, invocation: Invocation, request: SaveRequest) {
  const { pathspec, includeUntracked } = request;
  const { branch = '(no branch)', oid: head } = await readHead(repo);
  const index = await readIndex(repo);
  if (!includeUntracked) checkPathsAreTracked(repo, index, pathspec);
  if (!head) throw new GitError('You do not have the initial commit yet', 1);

  const base = await commitTree(repo, head);
  const paths = pathspec.select([...index.keys(), ...base.keys()]);
  const worktree = new Map(index);
  await stage(repo, worktree, paths);
  const untracked: Tree = includeUntracked
    ? await storeUntracked(repo, index, pathspec)
    : new Map();
  const changes = [...compare(base, index, pathspec), ...compare(index, worktree)];
  if (changes.length === 0 && untracked.size === 0) return undefined;

  const origin = `${branch}: ${oneLine(await repo.commit(head))}`;
  const message = request.message ? `On ${branch}: ${request.message}` : `WIP on ${origin}`;
  const store = (files: Tree, parents: string[], text: string) =>
    storeCommit(repo, invocation, { files, parents, message: text });
  const parents = [head, await store(index, [head], `index on ${origin}\n`)];
  if (untracked.size > 0)
    parents.push(await store(untracked, [], `untracked files on ${origin}\n`));
  await addStash(repo, invocation, await store(worktree, parents, message), message);

  const kept = request.keepIndex ? new Map(index) : base;
  if (includeUntracked)
    removeAll(repo, findRemovable(repo, index, { pathspec, directories: true, ignored: false }));
  await restoreFiles(repo, kept, paths);
  copyPaths(kept, index, paths);
  await writeIndex(repo, index);
  if (pathspec.isEmpty) await resetHead(repo, invocation, head, 'HEAD');
  return message;
}
