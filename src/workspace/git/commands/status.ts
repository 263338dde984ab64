import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { branchLine, longStatus, shortStatus } from '../output/status.ts';
import { Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { readStatus } from '../status.ts';

const OPTIONS = {
  short: '-s --short',
  porcelain: '--porcelain[=v1]',
  branch: '-b --branch',
  untracked: '-u[=all] --untracked-files[=all]',
};

export const status: Subcommand = async (invocation) => {
  const options = parseOptions('status', invocation.args, OPTIONS);
  const porcelain = options.value('porcelain');
  if (porcelain !== undefined && !/^v?1$/.test(porcelain)) {
    throw notModelled(`the option '--porcelain=${porcelain}' of 'git status'`);
  }
  const untracked = options.value('untracked') ?? 'normal';
  if (untracked !== 'no' && untracked !== 'normal' && untracked !== 'all') {
    throw fatal(`Invalid untracked files mode '${untracked}'`);
  }

  const repo = Repository.open(invocation);
  const state = await readStatus(repo, untracked, new Pathspec(repo, allOperands(options)));
  if (!porcelain && !options.has('short')) return { stdout: await longStatus(repo, state) };
  const heading = options.has('branch') ? await branchLine(repo, state.head) : '';
  return { stdout: heading + shortStatus(repo, state, porcelain ? repo.root : repo.cwd) };
};
