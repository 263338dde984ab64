// No command here fetches or pushes, but an imported repository has branches that track a remote's.
import { notModelled } from './errors.ts';
import { branchRef, fullRefName, readRefs, shortRefName } from './refs.ts';
import type { Repository } from './repository.ts';
import { readLocalSetting } from './settings.ts';

/** The full name of the ref that a branch tracks, if it tracks one. That ref may be gone. */
export async function upstreamRef(repo: Repository, branch: string): Promise<string | undefined> {
  const remote = await readLocalSetting(repo, `branch.${branch}.remote`);
  const merge = await readLocalSetting(repo, `branch.${branch}.merge`);
  if (!remote || !merge) return undefined;
  return remote === '.' ? merge : merge.replace(branchRef(''), `refs/remotes/${remote}/`);
}

const trackingError = (ref: string) =>
  notModelled(
    `making a branch that tracks '${shortRefName(ref)}'`,
    `Start a branch from '${shortRefName(ref)}^0' to get its commit.`,
  );

/** Given `topic` when there is only `origin/topic`, git would make a branch that tracks it. */
export async function refuseRemoteBranch(repo: Repository, name: string): Promise<void> {
  for (const ref of (await readRefs(repo, 'refs/remotes/')).keys()) {
    if (ref.split('/').slice(3).join('/') === name) throw trackingError(ref);
  }
}

/** Git makes a branch that starts from a remote's track it. */
export async function refuseRemoteStart(repo: Repository, start: string): Promise<void> {
  const ref = await fullRefName(repo, start);
  if (ref?.startsWith('refs/remotes/')) throw trackingError(ref);
}
