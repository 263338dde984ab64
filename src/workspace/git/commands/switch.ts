import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { moveHead } from '../move-head.ts';
import { parseOptions } from '../options.ts';
import { followSymbolicRef, fullRefName, readBranch, shortRefName } from '../refs.ts';
import { Repository } from '../repository.ts';
import { expandPreviousBranch, resolveCommit } from '../revisions.ts';
import { refuseRemoteBranch } from '../upstream.ts';

const OPTIONS = {
  create: '-c= --create=',
  forceCreate: '-C= --force-create=',
  detach: '-d --detach',
  force: '-f --force --discard-changes',
  quiet: '-q --quiet',
};

const DETACH_HINT =
  'hint: If you want to detach HEAD at the commit, try again with the --detach option.';

/** What git calls something that is not a branch's own name. */
async function describeTarget(repo: Repository, revision: string): Promise<string> {
  const ref = await fullRefName(repo, revision);
  if (!ref) return `commit '${revision}'`;
  if (ref.startsWith('refs/tags/')) return `tag '${shortRefName(ref)}'`;
  const target = followSymbolicRef(repo, ref);
  return ref.startsWith('refs/remotes/')
    ? `remote branch '${shortRefName(target)}'`
    : `'${target}'`;
}

export const switchBranch: Subcommand = async (invocation) => {
  const options = parseOptions('switch', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const [typed, extra] = allOperands(options);
  const newBranch = options.value('forceCreate') ?? options.value('create');
  const detach = options.has('detach');
  if (extra !== undefined) throw fatal('only one reference expected');
  if (detach && newBranch !== undefined)
    throw fatal("'--detach' cannot be used with '-b/-B/--orphan'");

  const revision = typed === undefined ? undefined : expandPreviousBranch(repo, typed);
  if (revision !== undefined && !(await resolveCommit(repo, revision))) {
    await refuseRemoteBranch(repo, revision);
    throw fatal(`invalid reference: ${revision}`);
  }
  if (newBranch === undefined && !detach) {
    if (revision === undefined) throw fatal('missing branch or commit argument');
    if (!(await readBranch(repo, revision))) {
      throw fatal(
        `a branch is expected, got ${await describeTarget(repo, revision)}\n${DETACH_HINT}`,
      );
    }
  }
  return moveHead(repo, invocation, {
    revision,
    newBranch,
    detach,
    mayReset: options.has('forceCreate'),
    // With nowhere to go, git leaves the files alone, even when it is told to discard changes.
    force: options.has('force') && revision !== undefined,
    quiet: options.has('quiet'),
    listChanges: revision !== undefined,
  });
};
