import { currentBranch, Errors, listRefs, resolveRef, writeRef } from 'isomorphic-git';
import type { Invocation } from '../program.ts';
import { fatal, notModelled } from './errors.ts';
import { appendToReflog, readCheckouts } from './reflog.ts';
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

/** `refs/heads/main` gives `main`, and `refs/remotes/origin/main` gives `origin/main`. */
export const shortRefName = (ref: string) => ref.replace(/^refs\/(heads\/|tags\/|remotes\/)?/, '');

export async function readRef({ store }: Repository, ref: string): Promise<string | undefined> {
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

async function refNames({ store }: Repository): Promise<string[]> {
  const names = await listRefs({ ...store, filepath: 'refs' });
  // A packed tag is listed a second time, with `^{}` after its name.
  return names
    .filter((name) => !name.endsWith('^{}'))
    .map((name) => `refs/${name}`)
    .sort(byCodeUnit);
}

/** The commit of each ref that starts with `prefix`, by its full name. */
export async function readRefs(repo: Repository, prefix = 'refs/'): Promise<Map<string, string>> {
  const refs = new Map<string, string>();
  for (const ref of await refNames(repo)) {
    const oid = ref.startsWith(prefix) && (await readRef(repo, ref));
    if (oid) refs.set(ref, (await repo.commit(oid)).oid);
  }
  return refs;
}

/** The ref that a name such as `main`, `v1` or `stash` stands for, if any. */
export async function fullRefName(repo: Repository, name: string): Promise<string | undefined> {
  if (/^(ORIG_)?HEAD$/.test(name)) return name;
  const folders = ['', 'refs/', 'refs/tags/', 'refs/heads/', 'refs/remotes/'];
  const candidates = [...folders.map((folder) => folder + name), `refs/remotes/${name}/HEAD`];
  const [ref, rival] = (await refNames(repo)).filter((known) => candidates.includes(known));
  if (rival) throw notModelled(`a name for both ${ref} and ${rival}`, 'Give the full name.');
  return ref;
}

/** A ref such as `HEAD` or `origin/HEAD` may hold the name of another, which is then returned. */
export function followSymbolicRef(repo: Repository, ref: string): string {
  const path = repo.absolute(`.git/${ref}`);
  const content = repo.files.stat(path) ? repo.files.readText(path) : '';
  return /^ref: (\S+)/.exec(content)?.[1] ?? ref;
}

/** Points a branch at a commit; with no branch, detaches HEAD there. */
export async function pointAt(repo: Repository, branch: string | undefined, oid: string) {
  const ref = branch ? branchRef(branch) : 'HEAD';
  await writeRef({ ...repo.store, ref, value: oid, force: true });
}

/** Moves the current branch, or a detached HEAD, and gives the reflog the reason. */
export async function updateHead(
  repo: Repository,
  invocation: Invocation,
  oid: string,
  message: string,
) {
  const head = await readHead(repo);
  await pointAt(repo, head.branch, oid);
  if (!head.branch && head.oid === oid) return;
  await appendToReflog(repo, invocation, 'HEAD', { from: head.oid, to: oid, message });
}

/** Moves HEAD as `git reset` does, leaving the old commit in ORIG_HEAD so that it can be undone. */
export async function resetHead(
  repo: Repository,
  invocation: Invocation,
  oid: string,
  revision: string,
) {
  const previous = (await readHead(repo)).oid;
  if (previous) await writeRef({ ...repo.store, ref: 'ORIG_HEAD', value: previous, force: true });
  await updateHead(repo, invocation, oid, `reset: moving to ${revision}`);
}

export async function attachHead({ store }: Repository, branch: string): Promise<void> {
  await writeRef({ ...store, ref: 'HEAD', value: branchRef(branch), symbolic: true, force: true });
}

/** Refs are files, so `a` and `a/b` cannot both exist. */
export async function checkRoomForRef(repo: Repository, ref: string): Promise<void> {
  const obstacle = (await refNames(repo)).find(
    (other) => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`),
  );
  if (obstacle)
    throw fatal(`cannot lock ref '${ref}': '${obstacle}' exists; cannot create '${ref}'`);
}

export async function checkNewBranch(repo: Repository, name: string): Promise<void> {
  if (!isBranchName(name)) throw fatal(`'${name}' is not a valid branch name`);
  if (await readBranch(repo, name)) throw fatal(`a branch named '${name}' already exists`);
  await checkRoomForRef(repo, branchRef(name));
}

/** Names the place where HEAD was detached. It is undefined if the reflog does not say. */
export async function describeDetached(repo: Repository, head: Head): Promise<string | undefined> {
  const [checkout] = readCheckouts(repo);
  if (!checkout) return undefined;
  const ref = (await fullRefName(repo, checkout.target)) ?? '';
  const isUnmoved = (await readRefs(repo, ref)).get(ref) === checkout.oid;
  const place = isUnmoved ? ref.replace(/^refs\/(tags|remotes)\//, '') : abbreviate(checkout.oid);
  return `HEAD detached ${checkout.oid === head.oid ? 'at' : 'from'} ${place}`;
}
