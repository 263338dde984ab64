// The list of stashes is the reflog of refs/stash. Each stash is a commit of the work tree, whose
// parents are HEAD at the time, a commit of the index, and perhaps a commit of untracked files.
import { deleteRef, writeRef } from 'isomorphic-git';
import type { Invocation } from '../../program.ts';
import { failure, fatal, GitError, notModelled } from '../errors.ts';
import { parseCount } from '../options.ts';
import {
  appendToReflog,
  readReflog,
  rewriteReflog,
  STASH_REF,
  type ReflogEntry,
} from '../reflog.ts';
import type { Repository } from '../repository.ts';
import { resolveCommit } from '../revisions.ts';
import { commitTree, type Tree } from '../tree.ts';

export interface Stash {
  /** What messages call it, such as `stash@{1}`. */
  name: string;
  /** Its place in the list, if it was named by that. */
  position?: number;
  oid: string;
  base: Tree;
  index: Tree;
  worktree: Tree;
  untracked: Tree;
}

export const listStashes = (repo: Repository) => readReflog(repo, STASH_REF);

export async function addStash(
  repo: Repository,
  invocation: Invocation,
  oid: string,
  message: string,
) {
  const from = listStashes(repo)[0]?.to;
  // Stashing the same changes twice in one second makes the same commit, which git lists once.
  if (from === oid) return;
  await writeRef({ ...repo.store, ref: STASH_REF, value: oid, force: true });
  await appendToReflog(repo, invocation, STASH_REF, { from, to: oid, message });
}

export async function keepStashes(repo: Repository, entries: ReflogEntry[]): Promise<void> {
  const [newest] = entries;
  if (newest) await writeRef({ ...repo.store, ref: STASH_REF, value: newest.to, force: true });
  else await deleteRef({ ...repo.store, ref: STASH_REF });
  rewriteReflog(repo, STASH_REF, entries);
}

/** Finds the stash that the operands name, which by default is the newest. */
export async function findStash(repo: Repository, operands: string[]): Promise<Stash> {
  if (operands.length > 1) {
    throw new GitError(`Too many revisions specified: '${operands.join("' '")}'`, 1);
  }
  if (operands.length === 0 && listStashes(repo).length === 0) {
    throw new GitError('No stash entries found.', 1);
  }
  const [typed = '0'] = operands;
  const name = /^\d+$/.test(typed) ? `${STASH_REF}@{${typed}}` : typed;
  const oid = await resolveCommit(repo, name);
  if (!oid) throw failure(`${name} is not a valid reference`);
  const [base, index, untracked] = (await repo.commit(oid)).parent;
  if (!index) throw fatal(`'${name}' is not a stash-like commit`);
  const [, position] = /^(?:refs\/)?stash@\{(\d+)\}$/.exec(name) ?? [];
  return {
    name,
    position: parseCount(position),
    oid,
    base: await commitTree(repo, base),
    index: await commitTree(repo, index),
    worktree: await commitTree(repo, oid),
    untracked: await commitTree(repo, untracked),
  };
}

/** A stash that was named by its id has no place in the list, so it cannot be dropped. */
export function checkIsListed({ name, position }: Stash): void {
  if (position !== undefined) return;
  if (/^(refs\/)?stash$/.test(name))
    throw notModelled(`dropping '${name}'`, "Name it as 'stash@{0}'.");
  throw failure(`'${name}' is not a stash reference`);
}

/** Takes a stash off the list, and returns git's report of that. */
export async function dropStash(repo: Repository, stash: Stash): Promise<string> {
  checkIsListed(stash);
  await keepStashes(
    repo,
    listStashes(repo).filter((_, at) => at !== stash.position),
  );
  return `Dropped ${stash.name} (${stash.oid})\n`;
}
