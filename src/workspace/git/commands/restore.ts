import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { resolveCommit } from '../revisions.ts';
import { commitTree, copyPaths, readIndex, writeIndex, type Tree } from '../tree.ts';
import { restoreFiles } from '../worktree.ts';

const OPTIONS = {
  staged: '-S --staged',
  worktree: '-W --worktree',
  source: '-s= --source=',
  quiet: '-q --quiet',
};

async function treeAt(repo: Repository, revision: string): Promise<Tree> {
  const oid = await resolveCommit(repo, revision);
  if (!oid) throw fatal(`could not resolve ${revision}`);
  return commitTree(repo, oid);
}

export const restore: Subcommand = async (invocation) => {
  const options = parseOptions('restore', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const pathspec = new Pathspec(repo, allOperands(options));
  if (pathspec.isEmpty) throw fatal('you must specify path(s) to restore');

  const staged = options.has('staged');
  const index = await readIndex(repo);
  const revision = options.value('source') ?? (staged ? 'HEAD' : undefined);
  const source = revision === undefined ? index : await treeAt(repo, revision);
  const paths = pathspec.selectKnown([...source.keys(), ...index.keys()]);

  if (!staged || options.has('worktree')) await restoreFiles(repo, source, paths);
  if (staged) {
    copyPaths(source, index, paths);
    await writeIndex(repo, index);
  }
  return {};
};
