import type { Options } from '../../../shell-syntax/options.ts';
import type { Exit } from '../../exit.ts';
import { compare, letterOf } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { describeMove } from '../output/checkout.ts';
import { Pathspec } from '../pathspec.ts';
import {
  attachHead,
  checkNewBranch,
  lastCheckout,
  pointAt,
  readBranch,
  readHead,
  recordCheckout,
  type Head,
} from '../refs.ts';
import { Repository } from '../repository.ts';
import { resolveCommit } from '../revisions.ts';
import { forceTree, switchTree } from '../switch-tree.ts';
import { abbreviate, counted, lines, quotePath } from '../text.ts';
import { commitTree, readIndex, updateTree, writeIndex } from '../tree.ts';
import { readWorktree, restoreFiles } from '../worktree.ts';

const OPTIONS = { create: '-b=', detach: '--detach', force: '-f --force', quiet: '-q --quiet' };

type CheckoutOptions = Options<keyof typeof OPTIONS>;

/** Overwrites files from a commit, staging them too, or else from the index. */
async function checkOutPaths(repo: Repository, typed: string[], oid?: string): Promise<string> {
  const index = await readIndex(repo);
  const source = oid ? await commitTree(repo, oid) : index;
  const paths = new Pathspec(repo, typed).selectKnown([...source.keys()]);
  const count = await restoreFiles(repo, source, paths);
  if (oid) {
    updateTree(index, new Map(paths.map((path) => [path, source.get(path)])));
    await writeIndex(repo, index);
  }
  const origin = oid ? abbreviate((await repo.commit(oid)).tree) : 'the index';
  return `Updated ${counted(count, 'path')} from ${origin}\n`;
}

async function localChanges(repo: Repository, { oid }: Head): Promise<string> {
  const worktree = await readWorktree(repo, (await readIndex(repo)).keys());
  const changes = compare(await commitTree(repo, oid), worktree);
  return lines(changes.map((change) => `${letterOf(change)}\t${quotePath(change.path)}`));
}

async function moveHead(
  repo: Repository,
  options: CheckoutOptions,
  revision?: string,
): Promise<Partial<Exit>> {
  const from = await readHead(repo);
  const created = options.value('create');
  if (created !== undefined) await checkNewBranch(repo, created);
  const name = revision ?? 'HEAD';
  const stays = /^(HEAD|@)$/.test(name) && !created && !options.has('detach');
  const isBranch = !options.has('detach') && (await readBranch(repo, name));
  const branch = created ?? (stays ? from.branch : isBranch ? name : undefined);
  const to = { branch, oid: await resolveCommit(repo, name) };
  if (!to.oid && !created) throw fatal('You are on a branch yet to be born');

  const files = await commitTree(repo, to.oid);
  if (options.has('force')) await forceTree(repo, files);
  else await switchTree(repo, await commitTree(repo, from.oid), files);
  if (to.oid) await pointAt(repo, to.branch, to.oid);
  if (to.branch) await attachHead(repo, to.branch);
  if (to.oid && !stays) recordCheckout(repo, from, to);

  if (options.has('quiet')) return {};
  const move = { from, to, revision: name, isNew: !!created, meantToDetach: options.has('detach') };
  return {
    stdout: created && revision === undefined ? '' : await localChanges(repo, to),
    stderr: stays ? '' : await describeMove(repo, move),
  };
}

export const checkout: Subcommand = async (invocation) => {
  const options = parseOptions('checkout', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const [first, ...others] = options.operands;
  const revision = first === '-' ? (lastCheckout(repo).from ?? first) : first;
  const oid = revision === undefined ? undefined : await resolveCommit(repo, revision);
  if (options.afterDashes && others.length > 0) {
    throw fatal(`only one reference expected, ${options.operands.length} given.`);
  }
  if (options.afterDashes && first !== undefined && !oid)
    throw fatal(`invalid reference: ${first}`);

  const paths = options.afterDashes ?? (oid ? others : options.operands);
  if (paths.length === 0) return moveHead(repo, options, revision);

  const created = options.value('create');
  if (created !== undefined) {
    throw fatal(
      `'${paths[0]}' is not a commit and a branch '${created}' cannot be created from it`,
    );
  }
  if (options.has('detach')) {
    throw fatal(`git checkout: --detach does not take a path argument '${paths[0]}'`);
  }
  const report = await checkOutPaths(repo, paths, oid);
  return { stderr: options.afterDashes || options.has('quiet') ? '' : report };
};
