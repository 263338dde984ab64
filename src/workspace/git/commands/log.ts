import type { Subcommand } from '../command.ts';
import { HISTORY_OPTIONS, selectCommits } from '../history.ts';
import { parseOptions } from '../options.ts';
import { DIFF_OPTIONS, diffStyle } from '../output/changes.ts';
import { PRETTY_OPTIONS, showCommits } from '../output/commits.ts';
import { Repository } from '../repository.ts';
import { revisionsAndPaths } from '../revisions.ts';

const OPTIONS = { ...HISTORY_OPTIONS, ...PRETTY_OPTIONS, ...DIFF_OPTIONS };

export const log: Subcommand = async (invocation) => {
  const options = parseOptions('log', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const now = invocation.workspace.clock.now();
  const selection = await revisionsAndPaths(repo, options);
  const commits = await selectCommits(repo, selection, options, now);
  const style = diffStyle(options);
  const { pathspec } = selection;
  return { stdout: await showCommits(repo, commits, { options, style, pathspec, now }) };
};
