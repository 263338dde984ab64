import { basename, dirname, join } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, usage } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { pathInRepository } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { lines } from '../text.ts';
import { readIndex, updateTree, writeIndex, type Tree } from '../tree.ts';

const OPTIONS = {
  force: '-f --force',
  skipErrors: '-k',
  dryRun: '-n --dry-run',
  verbose: '-v --verbose',
};

interface Move {
  from: string;
  to: string;
}

const isDirectory = (repo: Repository, path: string) =>
  repo.files.lstat(repo.absolute(path))?.kind === 'directory';

/** The moves of the tracked files inside a directory that is being moved. */
const movesWithin = (index: Tree, { from, to }: Move): Move[] =>
  [...index.keys()]
    .filter((path) => path.startsWith(`${from}/`))
    .map((path) => ({ from: path, to: join(to, path.slice(from.length)) }));

function requestedMoves(repo: Repository, operands: string[]): Move[] {
  const sources = operands.map((text) => pathInRepository(repo, text));
  const target = sources.pop();
  if (target === undefined || sources.length === 0)
    throw usage('git mv [<options>] <source>... <destination>');
  if (isDirectory(repo, target))
    return sources.map((from) => ({ from, to: join(target, basename(from)) }));

  // A final slash asks for a directory, which only another directory can become.
  const slash = operands.at(-1)?.endsWith('/') ? '/' : '';
  if (sources.length > 1) throw fatal(`destination '${target}${slash}' is not a directory`);
  return sources.map((from) => ({ from, to: isDirectory(repo, from) ? target : target + slash }));
}

/** Why a move cannot be made, in git's words. */
function obstacleTo(repo: Repository, index: Tree, move: Move, force: boolean): string | undefined {
  const { from, to } = move;
  const existing = repo.files.lstat(repo.absolute(to));
  if (!from || !repo.files.lstat(repo.absolute(from))) return 'bad source';
  if (`${to}/`.startsWith(`${from}/`)) return 'can not move directory into itself';
  if (isDirectory(repo, from)) {
    if (existing) return 'cannot move directory over file';
    return movesWithin(index, move).length === 0 ? 'source directory is empty' : undefined;
  }
  if (!index.has(from)) return 'not under version control';
  if (to.endsWith('/')) return 'destination directory does not exist';
  if (existing && !force) return 'destination exists';
  return existing?.kind === 'directory' ? 'Cannot overwrite' : undefined;
}

export const mv: Subcommand = async (invocation) => {
  const options = parseOptions('mv', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const index = await readIndex(repo);
  const requested = requestedMoves(repo, allOperands(options));

  const moves: Move[] = [];
  const isAllowed = (move: Move) => {
    const isTaken = moves.some(({ to }) => to === move.to);
    const obstacle =
      obstacleTo(repo, index, move, options.has('force')) ??
      (isTaken && 'multiple sources for the same target');
    if (obstacle && !options.has('skipErrors'))
      throw fatal(`${obstacle}, source=${move.from}, destination=${move.to}`);
    return !obstacle;
  };
  for (const move of requested) if (isAllowed(move)) moves.push(move);
  const inner = moves.flatMap((move) => movesWithin(index, move));
  const all = [...moves, ...inner.filter(isAllowed)];

  const renaming = all.map(({ from, to }) => `Renaming ${from} to ${to}`);
  if (options.has('dryRun')) {
    const checking = [...requested, ...inner].map(
      ({ from, to }) => `Checking rename of '${from}' to '${to}'`,
    );
    return { stdout: lines([...checking, ...renaming]) };
  }

  const overwritten = moves.filter(({ to }) => repo.files.lstat(repo.absolute(to)));
  for (const { from, to } of moves) {
    const hasParent = repo.files.stat(dirname(repo.absolute(to)))?.kind === 'directory';
    if (!hasParent || !repo.files.lstat(repo.absolute(from))) {
      throw fatal(`renaming '${from}' failed: No such file or directory`);
    }
    repo.files.rename(repo.absolute(from), repo.absolute(to));
  }
  const files = all.filter(({ from }) => index.has(from));
  const additions = files.map(({ from, to }) => [to, index.get(from)] as const);
  updateTree(
    index,
    new Map([...files.map(({ from }) => [from, undefined] as const), ...additions]),
  );
  await writeIndex(repo, index);

  if (!options.has('verbose')) return {};
  return {
    stdout: lines(renaming),
    stderr: lines(overwritten.map(({ to }) => `warning: overwriting '${to}'`)),
  };
};
