import { compare } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { changeLetters } from '../output/changes.ts';
import { oneLine } from '../output/checkout.ts';
import { Pathspec } from '../pathspec.ts';
import { resetHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { ambiguous, couldBePath, resolveCommit, type Operands } from '../revisions.ts';
import { forceTree } from '../switch-tree.ts';
import { commitTree, copyPaths, readIndex, writeIndex } from '../tree.ts';
import { readWorktree } from '../worktree.ts';

const OPTIONS = { soft: '--soft', mixed: '--mixed', hard: '--hard', quiet: '-q --quiet' };

const MODES = ['soft', 'mixed', 'hard'] as const;

const MIXED_WITH_PATHS =
  "warning: --mixed with paths is deprecated; use 'git reset -- <paths>' instead.\n";

/** Without `--`, the first operand is a revision if it names one, and otherwise must be a file. */
async function splitOperands(repo: Repository, { operands, afterDashes }: Operands) {
  const [first, ...others] = operands;
  if (first === undefined) return { revision: 'HEAD', paths: afterDashes ?? [] };
  if (afterDashes && others.length === 0) return { revision: first, paths: afterDashes };

  const isRevision = (await resolveCommit(repo, first)) !== undefined;
  if (isRevision && repo.exists(first)) throw ambiguous(first, 'both revision and filename');
  if (!isRevision && !couldBePath(repo, first)) throw ambiguous(first);
  const paths = [...(isRevision ? others : operands), ...(afterDashes ?? [])];
  return { revision: isRevision ? first : 'HEAD', paths };
}

async function unstagedChanges(repo: Repository): Promise<string> {
  const index = await readIndex(repo);
  const rows = changeLetters(compare(index, await readWorktree(repo, index.keys())));
  return rows && `Unstaged changes after reset:\n${rows}`;
}

export const reset: Subcommand = async (invocation) => {
  const options = parseOptions('reset', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const [mode = 'mixed', otherMode] = MODES.filter((name) => options.has(name));
  if (otherMode) throw notModelled(`'git reset' with both --${mode} and --${otherMode}`);
  const { revision, paths } = await splitOperands(repo, options);
  const hasPaths = paths.length > 0;

  // Before the first commit, HEAD stands for no files at all.
  const oid = await resolveCommit(repo, revision);
  if (!oid && revision !== 'HEAD') {
    throw fatal(`Failed to resolve '${revision}' as a valid ${hasPaths ? 'tree' : 'revision'}.`);
  }
  if (hasPaths && mode !== 'mixed') throw fatal(`Cannot do ${mode} reset with paths.`);

  const target = await commitTree(repo, oid);
  if (mode === 'hard') await forceTree(repo, target);
  if (mode === 'mixed') {
    const index = await readIndex(repo);
    copyPaths(target, index, new Pathspec(repo, paths).select([...index.keys(), ...target.keys()]));
    await writeIndex(repo, index);
  }
  if (oid && !hasPaths) await resetHead(repo, invocation, oid, revision);

  const stderr = hasPaths && options.has('mixed') ? MIXED_WITH_PATHS : '';
  if (options.has('quiet') || mode === 'soft') return { stderr };
  if (mode === 'mixed') return { stdout: await unstagedChanges(repo), stderr };
  return { stdout: oid ? `HEAD is now at ${oneLine(await repo.commit(oid))}\n` : '' };
};
