import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { moveHead } from '../move-head.ts';
import { parseOptions } from '../options.ts';
import { Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { expandPreviousBranch, resolveCommit } from '../revisions.ts';
import { abbreviate, counted } from '../text.ts';
import { commitTree, copyPaths, readIndex, writeIndex } from '../tree.ts';
import { refuseRemoteBranch } from '../upstream.ts';
import { restoreFiles } from '../worktree.ts';

const OPTIONS = {
  create: '-b=',
  forceCreate: '-B=',
  detach: '--detach',
  force: '-f --force',
  quiet: '-q --quiet',
};

/** Overwrites files from a commit, staging them too, or else from the index. */
async function checkOutPaths(repo: Repository, typed: string[], oid?: string): Promise<string> {
  const index = await readIndex(repo);
  const source = oid ? await commitTree(repo, oid) : index;
  const paths = new Pathspec(repo, typed).selectKnown([...source.keys()]);
  const count = await restoreFiles(repo, source, paths);
  if (oid) {
    copyPaths(source, index, paths);
    await writeIndex(repo, index);
  }
  const origin = oid ? abbreviate((await repo.commit(oid)).tree) : 'the index';
  return `Updated ${counted(count, 'path')} from ${origin}\n`;
}

export const checkout: Subcommand = async (invocation) => {
  const options = parseOptions('checkout', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const [first, ...others] = options.operands;
  const revision = first === undefined ? undefined : expandPreviousBranch(repo, first);
  const oid = revision === undefined ? undefined : await resolveCommit(repo, revision);
  if (revision !== undefined && !oid) await refuseRemoteBranch(repo, revision);
  if (options.afterDashes && others.length > 0) {
    throw fatal(`only one reference expected, ${options.operands.length} given.`);
  }
  if (options.afterDashes && first !== undefined && !oid)
    throw fatal(`invalid reference: ${first}`);

  const paths = options.afterDashes ?? (oid ? others : options.operands);
  const newBranch = options.value('forceCreate') ?? options.value('create');
  if (paths.length === 0) {
    return moveHead(repo, invocation, {
      revision,
      newBranch,
      force: options.has('force'),
      mayReset: options.has('forceCreate'),
      detach: options.has('detach'),
      quiet: options.has('quiet'),
      listChanges: !options.has('create') || revision !== undefined,
    });
  }

  if (newBranch !== undefined) {
    throw fatal(
      `'${paths[0]}' is not a commit and a branch '${newBranch}' cannot be created from it`,
    );
  }
  if (options.has('detach')) {
    throw fatal(`git checkout: --detach does not take a path argument '${paths[0]}'`);
  }
  const report = await checkOutPaths(repo, paths, oid);
  return { stderr: options.afterDashes || options.has('quiet') ? '' : report };
};
