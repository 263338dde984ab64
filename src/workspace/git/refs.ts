import { currentBranch, Errors, listBranches, resolveRef, writeRef } from 'isomorphic-git';
import { fatal } from './errors.ts';
import type { Repository } from './repository.ts';
import { abbreviate, byCodeUnit } from './text.ts';

export interface Head {
  /** The current branch. It is missing when HEAD is detached. */
  branch?: string;
  /** The current commit. It is missing before the first commit. */
  oid?: string;
}

const FORBIDDEN_IN_BRANCH = /^-|^HEAD$|^@?$|[^!-~\P{ASCII}]|[~^:?*[\\]|\.\.|@\{|\.$/u;

export const isBranchName = (name: string) =>
  !FORBIDDEN_IN_BRANCH.test(name) && name.split('/').every((part) => !/^\.|^$|\.lock$/.test(part));

export const branchRef = (name: string) => `refs/heads/${name}`;

async function readRef({ store }: Repository, ref: string): Promise<string | undefined> {
  try {
    return await resolveRef({ ...store, ref });
  } catch (error) {
    if (error instanceof Errors.NotFoundError) return undefined;
    throw error;
  }
}

export async function readBranch(repo: Repository, name: string): Promise<string | undefined> {
  return isBranchName(name) ? readRef(repo, branchRef(name)) : undefined;
}

export async function readHead(repo: Repository): Promise<Head> {
  const branch = (await currentBranch(repo.store)) ?? undefined;
  return { branch, oid: await readRef(repo, 'HEAD') };
}

/** Every branch and its commit, by name. */
export async function readBranches(repo: Repository): Promise<Map<string, string>> {
  const branches = new Map<string, string>();
  for (const name of (await listBranches(repo.store)).sort(byCodeUnit)) {
    branches.set(name, await resolveRef({ ...repo.store, ref: branchRef(name) }));
  }
  return branches;
}

/** Points a branch at a commit; with no branch, detaches HEAD there. */
export async function pointAt(repo: Repository, branch: string | undefined, oid: string) {
  const ref = branch ? branchRef(branch) : 'HEAD';
  await writeRef({ ...repo.store, ref, value: oid, force: true });
}

export async function attachHead({ store }: Repository, branch: string): Promise<void> {
  await writeRef({ ...store, ref: 'HEAD', value: branchRef(branch), symbolic: true, force: true });
}

export async function checkNewBranch(repo: Repository, name: string): Promise<void> {
  if (!isBranchName(name)) throw fatal(`'${name}' is not a valid branch name`);
  for (const other of await listBranches(repo.store)) {
    if (other === name) throw fatal(`a branch named '${name}' already exists`);
    if (other.startsWith(`${name}/`) || name.startsWith(`${other}/`)) {
      const [ref, obstacle] = [branchRef(name), branchRef(other)];
      throw fatal(`cannot lock ref '${ref}': '${obstacle}' exists; cannot create '${ref}'`);
    }
  }
}

// Git finds the last checkout in its reflog, which is not modelled. This file holds just that fact.
const LAST_CHECKOUT = '.git/LAST_CHECKOUT';

export function recordCheckout(repo: Repository, from: Head, to: Head): void {
  repo.files.write(repo.absolute(LAST_CHECKOUT), `v1 ${from.branch ?? from.oid} ${to.oid}\n`);
}

/** The branch or commit that the last checkout left, and the commit that it went to. */
export function lastCheckout(repo: Repository): { from?: string; to?: string } {
  const path = repo.absolute(LAST_CHECKOUT);
  const record = repo.files.stat(path) ? repo.files.readText(path) : '';
  const [, from, to] = /^v1 (\S+) (\S+)/.exec(record) ?? [];
  return { from, to };
}

export function describeDetached(repo: Repository, { oid = '' }: Head): string {
  const { to = oid } = lastCheckout(repo);
  return `HEAD detached ${to === oid ? 'at' : 'from'} ${abbreviate(to)}`;
}
