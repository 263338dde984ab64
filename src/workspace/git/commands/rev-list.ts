import type { Subcommand } from '../command.ts';
import { usage } from '../errors.ts';
import { HISTORY_OPTIONS, selectCommits } from '../history.ts';
import { parseOptions } from '../options.ts';
import { Repository } from '../repository.ts';
import { revisionsAndPaths } from '../revisions.ts';
import { lines } from '../text.ts';

const OPTIONS = { ...HISTORY_OPTIONS, count: '--count' };

export const revList: Subcommand = async (invocation) => {
  const options = parseOptions('rev-list', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const selection = await revisionsAndPaths(repo, options);
  if (selection.revisions.length === 0 && !options.has('all')) {
    throw usage('git rev-list [<options>] <commit>... [--] [<path>...]');
  }
  const commits = await selectCommits(repo, selection, options, invocation.workspace.clock.now());
  return {
    stdout: options.has('count') ? `${commits.length}\n` : lines(commits.map(({ oid }) => oid)),
  };
};
