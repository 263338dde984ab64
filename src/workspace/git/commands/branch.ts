import { deleteRef } from 'isomorphic-git';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Exit } from '../../exit.ts';
import type { Invocation } from '../../program.ts';
import type { Subcommand } from '../command.ts';
import { failure, fatal, GitError, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { listBranches } from '../output/branches.ts';
import { appendToReflog } from '../reflog.ts';
import { attachHead, branchRef, checkNewBranch, pointAt, readBranch, readHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { mergeBase, resolveCommit } from '../revisions.ts';
import { abbreviate } from '../text.ts';
import { refuseRemoteStart, upstreamRef } from '../upstream.ts';

const OPTIONS = {
  list: '-l --list',
  all: '-a --all',
  remotes: '-r --remotes',
  verbose: '-v --verbose',
  showCurrent: '--show-current',
  delete: '-d --delete',
  forceDelete: '-D',
  move: '-m --move',
  forceMove: '-M',
};

async function create(repo: Repository, name: string, start?: string): Promise<void> {
  await checkNewBranch(repo, name);
  const revision = start ?? (await readHead(repo)).branch ?? 'HEAD';
  const oid = await resolveCommit(repo, revision);
  if (!oid) throw fatal(`not a valid object name: '${revision}'`);
  await refuseRemoteStart(repo, revision);
  await pointAt(repo, name, oid);
}

async function remove(repo: Repository, name: string, force: boolean): Promise<string> {
  const head = await readHead(repo);
  if (name === head.branch) {
    throw failure(`Cannot delete branch '${name}' checked out at '${repo.root}'`);
  }
  const oid = await readBranch(repo, name);
  if (!oid) throw failure(`branch '${name}' not found.`);
  if (await upstreamRef(repo, name)) throw notModelled('deleting a branch that tracks another');
  if (!force && !(head.oid && (await mergeBase(repo, oid, head.oid)) === oid)) {
    throw failure(
      `The branch '${name}' is not fully merged.\n` +
        `If you are sure you want to delete it, run 'git branch -D ${name}'.`,
    );
  }
  await deleteRef({ ...repo.store, ref: branchRef(name) });
  return `Deleted branch ${name} (was ${abbreviate(oid)}).\n`;
}

/** Deletes each branch that it can. If one is refused, the others are still deleted. */
async function removeEach(repo: Repository, names: string[], force: boolean): Promise<Exit> {
  const exit = { stdout: '', stderr: '', exitCode: 0 };
  for (const name of names) {
    try {
      exit.stdout += await remove(repo, name, force);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      exit.stderr += `${error.message}\n`;
      exit.exitCode = error.exitCode;
    }
  }
  return exit;
}

async function rename(
  repo: Repository,
  invocation: Invocation,
  [first = '', second]: string[],
  force: boolean,
) {
  const head = await readHead(repo);
  const [from, to] = second === undefined ? [head.branch, first] : [first, second];
  if (!from) throw fatal('cannot rename the current branch while not on any.');
  const oid = await readBranch(repo, from);
  if (!oid && from !== head.branch) throw fatal(`No branch named '${from}'.`);
  if (from === to) return;
  if (force && (await readBranch(repo, to))) throw notModelled('renaming a branch over another');
  if (await upstreamRef(repo, from)) throw notModelled('renaming a branch that tracks another');
  await checkNewBranch(repo, to);
  if (oid) await pointAt(repo, to, oid);
  if (from === head.branch) await attachHead(repo, to);
  if (oid) await deleteRef({ ...repo.store, ref: branchRef(from) });
  if (oid && from === head.branch) {
    // Git logs the old name's end and the new name's start as two entries.
    const message = `Branch: renamed ${branchRef(from)} to ${branchRef(to)}`;
    await appendToReflog(repo, invocation, 'HEAD', { from: oid, message });
    await appendToReflog(repo, invocation, 'HEAD', { to: oid, message });
  }
}

export const branch: Subcommand = async (invocation) => {
  const options = parseOptions('branch', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const names = allOperands(options);
  const [first, second] = names;

  if (options.has('showCurrent')) {
    const current = (await readHead(repo)).branch;
    return { stdout: current ? `${current}\n` : '' };
  }
  const deleting = options.has('delete') || options.has('forceDelete');
  const moving = options.has('move') || options.has('forceMove');
  if ((deleting || moving) && first === undefined) throw fatal('branch name required');
  const remote = options.has('remotes') || options.has('all');
  if (remote && first !== undefined && !options.has('list'))
    throw notModelled('changing a remote branch');
  if (deleting) return removeEach(repo, names, options.has('forceDelete'));
  if (first === undefined || options.has('list')) {
    const local = options.has('all') || !remote;
    const verbosity = options.values('verbose').length;
    return { stdout: await listBranches(repo, { local, remote, globs: names, verbosity }) };
  }

  if (names.length > 2) throw fatal('too many arguments');
  if (moving) await rename(repo, invocation, names, options.has('forceMove'));
  else await create(repo, first, second);
  return {};
};
