import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { isWithin } from '../../paths.ts';
import type { Invocation } from '../../program.ts';
import { compare, findRenames } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { DIFF_OPTIONS, diffStyle, showChanges } from '../output/changes.ts';
import { readHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { mergeBase, revisionsAndPaths, type Revision } from '../revisions.ts';
import { commitTree, readIndex, type Tree } from '../tree.ts';
import { readWorktree } from '../worktree.ts';

const OPTIONS = {
  ...DIFF_OPTIONS,
  staged: '--staged --cached',
  exitCode: '--exit-code',
  quiet: '--quiet',
};

async function endsOf(repo: Repository, revision: Revision): Promise<(string | undefined)[]> {
  if (revision.kind === 'not') throw notModelled("a revision with '^' in front, in 'git diff',");
  if (revision.kind === '..') return [revision.from, revision.oid];
  if (revision.kind === '...') {
    return [await mergeBase(repo, revision.from, revision.oid), revision.oid];
  }
  return [revision.oid];
}

async function sidesOf(
  repo: Repository,
  revisions: Revision[],
  staged: boolean,
): Promise<[Tree, Tree]> {
  const ends = (await Promise.all(revisions.map((revision) => endsOf(repo, revision)))).flat();
  if (ends.length > (staged ? 1 : 2)) throw notModelled('comparing more than two versions');
  const [from, to] = ends;
  if (to) return [await commitTree(repo, from), await commitTree(repo, to)];

  const index = await readIndex(repo);
  if (staged) return [await commitTree(repo, from ?? (await readHead(repo)).oid), index];
  return [from ? await commitTree(repo, from) : index, await readWorktree(repo, index.keys())];
}

/** Given two paths, of which one is outside any repository, git compares them as `diff` would. */
function refuseFilesOutside({ workspace, cwd }: Invocation, operands: string[]): void {
  const repo = Repository.find(workspace.files, cwd);
  const isOutside = (path: string) => !repo || !isWithin(repo.root, resolve(repo.cwd, path));
  if (operands.length === 2 && operands.some(isOutside)) {
    throw notModelled('comparing files outside a repository', "Use 'diff -u'.");
  }
}

export const diff: Subcommand = async (invocation) => {
  const options = parseOptions('diff', invocation.args, OPTIONS);
  refuseFilesOutside(invocation, allOperands(options));
  const repo = Repository.open(invocation);
  const { revisions, pathspec } = await revisionsAndPaths(repo, options);
  const [before, after] = await sidesOf(repo, revisions, options.has('staged'));
  const changes = compare(before, after, pathspec);
  const differs = Number(changes.length > 0);
  if (options.has('quiet')) return { exitCode: differs };

  const style = diffStyle(options, { byDefault: 'patch' });
  return {
    stdout: await showChanges(repo, await findRenames(repo, changes), style),
    exitCode: options.has('exitCode') ? differs : 0,
  };
};
