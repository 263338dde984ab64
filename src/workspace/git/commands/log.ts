import type { Options } from '../../../shell-syntax/options.ts';
import { findRenames } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import {
  changesOf,
  followFile,
  HISTORY_OPTIONS,
  selectCommits,
  type Selection,
} from '../history.ts';
import { parseCount, parseOptions } from '../options.ts';
import { DIFF_OPTIONS, diffStyle } from '../output/changes.ts';
import { PRETTY_OPTIONS, showCommits } from '../output/commits.ts';
import { drawGraph, inGraphOrder } from '../output/graph.ts';
import { Repository, type Commit } from '../repository.ts';
import { revisionsAndPaths } from '../revisions.ts';

const OPTIONS = {
  ...HISTORY_OPTIONS,
  ...PRETTY_OPTIONS,
  ...DIFF_OPTIONS,
  graph: '--graph',
  follow: '--follow',
};

type LogOptions = Options<keyof typeof OPTIONS>;

/** These leave gaps in the history, which git's graph marks in ways that are not modelled. */
const FILTERS = [
  'skip',
  'since',
  'until',
  'author',
  'committer',
  'grep',
  'merges',
  'noMerges',
] as const;

async function selectForGraph(
  repo: Repository,
  selection: Selection,
  options: LogOptions,
  now: number,
) {
  if (options.has('reverse'))
    throw fatal("options '--reverse' and '--graph' cannot be used together");
  const isFiltered = !selection.pathspec.isEmpty || FILTERS.some((name) => options.has(name));
  if (isFiltered || diffStyle(options).parts.length > 0) {
    throw notModelled("'--graph' with paths, filters or diffs", "Leave out '--graph'.");
  }
  // The limit is applied last, because the graph's order depends on all of the commits.
  const selected = await selectCommits(repo, selection, options, now, Infinity);
  const commits = inGraphOrder(selected).slice(0, parseCount(options.value('limit')));
  return { commits, graph: drawGraph(commits, new Set(selected.map(({ oid }) => oid))) };
}

export const log: Subcommand = async (invocation) => {
  const options = parseOptions('log', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const now = invocation.workspace.clock.now();
  const selection: Selection = await revisionsAndPaths(repo, options);
  if (options.has('follow')) selection.followed = await followFile(repo, selection, options);
  const { commits, graph } = options.has('graph')
    ? await selectForGraph(repo, selection, options, now)
    : { commits: await selectCommits(repo, selection, options, now), graph: undefined };

  async function changesIn(commit: Commit) {
    const isMerge = commit.parent.length > 1;
    if (isMerge) return [];
    return (
      selection.followed?.get(commit.oid) ??
      findRenames(repo, await changesOf(repo, commit, selection.pathspec))
    );
  }
  const style = diffStyle(options);
  return { stdout: await showCommits(repo, commits, { options, style, now, changesIn, graph }) };
};
