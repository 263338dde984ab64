// The part that `git checkout` and `git switch` share: going to another branch or commit.
import type { Exit } from '../exit.ts';
import type { Invocation } from '../program.ts';
import { compare } from './changes.ts';
import { fatal } from './errors.ts';
import { changeLetters } from './output/changes.ts';
import { describeMove } from './output/checkout.ts';
import { trackingLines } from './output/tracking.ts';
import { appendToReflog } from './reflog.ts';
import { attachHead, checkNewBranch, pointAt, readBranch, readHead, type Head } from './refs.ts';
import type { Repository } from './repository.ts';
import { resolveCommit } from './revisions.ts';
import { forceTree, switchTree } from './switch-tree.ts';
import { lines } from './text.ts';
import { commitTree, readIndex } from './tree.ts';
import { refuseRemoteStart } from './upstream.ts';
import { readWorktree } from './worktree.ts';

export interface MoveRequest {
  /** Where to go. Without it, HEAD keeps its commit. */
  revision?: string;
  /** A branch to make there, and to be on afterwards. */
  newBranch?: string;
  /** Whether `newBranch` may exist already, in which case it is moved. */
  mayReset: boolean;
  detach: boolean;
  force: boolean;
  quiet: boolean;
  /** Whether to list the local changes that were carried over. */
  listChanges: boolean;
}

async function localChanges(repo: Repository, { oid }: Head): Promise<string> {
  const worktree = await readWorktree(repo, (await readIndex(repo)).keys());
  return changeLetters(compare(await commitTree(repo, oid), worktree));
}

export async function moveHead(
  repo: Repository,
  invocation: Invocation,
  request: MoveRequest,
): Promise<Partial<Exit>> {
  const { revision = 'HEAD', newBranch, detach } = request;
  const from = await readHead(repo);
  const isReset = request.mayReset && (await readBranch(repo, newBranch ?? '')) !== undefined;
  if (newBranch !== undefined && !isReset) await checkNewBranch(repo, newBranch);
  if (newBranch !== undefined) await refuseRemoteStart(repo, revision);
  const stays = /^(HEAD|@)$/.test(revision) && !newBranch && !detach;
  const isBranch = !detach && (await readBranch(repo, revision));
  const branch = newBranch ?? (stays ? from.branch : isBranch ? revision : undefined);
  const to = { branch, oid: await resolveCommit(repo, revision) };
  if (!to.oid && !newBranch) throw fatal('You are on a branch yet to be born');

  const files = await commitTree(repo, to.oid);
  if (request.force) await forceTree(repo, files);
  else await switchTree(repo, await commitTree(repo, from.oid), files, 'checkout');
  if (to.oid) await pointAt(repo, to.branch, to.oid);
  if (to.branch) await attachHead(repo, to.branch);
  if (to.oid && !stays) {
    const message = `checkout: moving from ${from.branch ?? from.oid} to ${branch ?? revision}`;
    await appendToReflog(repo, invocation, 'HEAD', { from: from.oid, to: to.oid, message });
  }

  if (request.quiet) return {};
  const branchChange = isReset ? 'reset' : newBranch ? 'created' : undefined;
  const changes = request.listChanges ? await localChanges(repo, to) : '';
  return {
    stdout: changes + lines(await trackingLines(repo, to)),
    stderr: stays
      ? ''
      : await describeMove(repo, { from, to, revision, branchChange, meantToDetach: detach }),
  };
}
