import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, GitError } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { Pathspec } from '../pathspec.ts';
import { readHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { lines } from '../text.ts';
import { commitTree, isSame, readIndex, updateTree, writeIndex, type Tree } from '../tree.ts';
import { readWorktree, updateWorktree } from '../worktree.ts';

const OPTIONS = {
  cached: '--cached',
  force: '-f --force',
  recursive: '-r',
  quiet: '-q --quiet',
  dryRun: '-n --dry-run',
  ignoreUnmatched: '--ignore-unmatch',
};

function errorLines(paths: string[], problem: string, advice: string): string[] {
  if (paths.length === 0) return [];
  const subject = paths.length === 1 ? 'file has' : 'files have';
  const rows = paths.map((path) => `    ${path}`);
  return [
    `error: the following ${subject} ${problem}:`,
    ...rows,
    `(use ${advice} to force removal)`,
  ];
}

/** Throws if removing a file would lose content that is not saved in a commit. */
async function checkNothingIsLost(repo: Repository, index: Tree, paths: string[], cached: boolean) {
  const committed = await commitTree(repo, (await readHead(repo)).oid);
  const worktree = await readWorktree(repo, paths);
  const pathsWhere = (staged: boolean, edited: boolean) =>
    [...worktree.keys()].filter(
      (path) =>
        isSame(index.get(path), committed.get(path)) !== staged &&
        isSame(index.get(path), worktree.get(path)) !== edited,
    );
  const keep = '--cached to keep the file, or -f';
  const errors = [
    errorLines(
      pathsWhere(true, true),
      'staged content different from both the\nfile and the HEAD',
      '-f',
    ),
    cached ? [] : errorLines(pathsWhere(true, false), 'changes staged in the index', keep),
    cached ? [] : errorLines(pathsWhere(false, true), 'local modifications', keep),
  ].flat();
  if (errors.length > 0) throw new GitError(errors.join('\n'), 1);
}

export const rm: Subcommand = async (invocation) => {
  const options = parseOptions('rm', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const pathspec = new Pathspec(repo, allOperands(options));
  if (pathspec.isEmpty) throw fatal('No pathspec was given. Which files should I remove?');

  const index = await readIndex(repo);
  const paths = pathspec.select(index.keys());
  const [missing] = options.has('ignoreUnmatched') ? [] : pathspec.unmatched(paths);
  if (missing) throw fatal(`pathspec '${missing.text}' did not match any files`);
  const directory = pathspec.included.find(({ path }) =>
    paths.some((file) => !path || file.startsWith(`${path}/`)),
  );
  if (directory && !options.has('recursive')) {
    throw fatal(`not removing '${directory.text}' recursively without -r`);
  }
  if (!options.has('force')) await checkNothingIsLost(repo, index, paths, options.has('cached'));

  if (!options.has('dryRun')) {
    const removals = new Map(paths.map((path) => [path, undefined]));
    updateTree(index, removals);
    await writeIndex(repo, index);
    if (!options.has('cached')) await updateWorktree(repo, removals);
  }
  return { stdout: options.has('quiet') ? '' : lines(paths.map((path) => `rm '${path}'`)) };
};
