import type { Options } from '../../shell-syntax/options.ts';
import { compare, findRenames, type Change } from './changes.ts';
import { parseDate } from './dates/parse.ts';
import { fatal, notModelled } from './errors.ts';
import { nameAndEmail } from './identity.ts';
import { parseCount } from './options.ts';
import type { Pathspec } from './pathspec.ts';
import { readHead, readRefs } from './refs.ts';
import { matcherFor } from './regex.ts';
import type { Commit, Repository } from './repository.ts';
import { mergeBase, type Revision } from './revisions.ts';
import { commitTree } from './tree.ts';

/** The options with which `log`, `shortlog` and `rev-list` choose commits. */
export const HISTORY_OPTIONS = {
  all: '--all',
  limit: '-n= --max-count= -NUMBER=',
  skip: '--skip=',
  since: '--since= --after=',
  until: '--until= --before=',
  author: '--author=',
  committer: '--committer=',
  grep: '--grep=',
  ignoreCase: '-i --regexp-ignore-case',
  extended: '-E --extended-regexp',
  merges: '--merges',
  noMerges: '--no-merges',
  reverse: '--reverse',
};

type HistoryOptions = Options<keyof typeof HISTORY_OPTIONS>;

export interface Selection {
  revisions: Revision[];
  pathspec: Pathspec;
  /** With `--follow`, the commits that changed the file under any of its names, and how. */
  followed?: Map<string, Change[]>;
}

/** What a commit changed from its first parent. */
export async function changesOf(
  repo: Repository,
  commit: Commit,
  pathspec?: Pathspec,
): Promise<Change[]> {
  const before = await commitTree(repo, commit.parent[0]);
  return compare(before, await commitTree(repo, commit.oid), pathspec);
}

/**
 * Yields commits newest first, and stops at `since`. A parent is queued only after a child of it
 * has been yielded, unless it is one of `tips`.
 */
export async function* ancestry(
  repo: Repository,
  tips: string[],
  { since = -Infinity, parentsToFollow = async ({ parent }: Commit) => parent } = {},
) {
  const seen = new Set<string>();
  const queue: Commit[] = [];
  for (let found = tips; ;) {
    for (const oid of found) {
      if (!seen.has(oid)) queue.push(await repo.commit(oid));
      seen.add(oid);
    }
    const next = queue.sort((a, b) => b.committer.timestamp - a.committer.timestamp).shift();
    if (!next || next.committer.timestamp < since) return;
    yield next;
    found = await parentsToFollow(next);
  }
}

function textFilter(options: HistoryOptions, name: 'author' | 'committer' | 'grep') {
  if (!options.has(name)) return () => true;
  const dialect = options.has('extended') ? 'extended' : 'basic';
  const matcher = matcherFor(options.values(name), {
    dialect,
    ignoreCase: options.has('ignoreCase'),
  });
  return (text: string) => text.split('\n').some((line) => matcher.test(line));
}

function commitFilter(options: HistoryOptions, until = Infinity): (commit: Commit) => boolean {
  const hasAuthor = textFilter(options, 'author');
  const hasCommitter = textFilter(options, 'committer');
  const hasMessage = textFilter(options, 'grep');
  return ({ author, committer, message, parent }) =>
    committer.timestamp <= until &&
    !options.has(parent.length > 1 ? 'noMerges' : 'merges') &&
    hasAuthor(nameAndEmail(author)) &&
    hasCommitter(nameAndEmail(committer)) &&
    hasMessage(message);
}

/** The first of a merge's parents whose chosen files are the same as its own. */
async function unchangedParent(repo: Repository, commit: Commit, pathspec: Pathspec) {
  if (pathspec.isEmpty || commit.parent.length < 2) return undefined;
  const files = await commitTree(repo, commit.oid);
  for (const parent of commit.parent) {
    if (compare(await commitTree(repo, parent), files, pathspec).length === 0) return parent;
  }
  return undefined;
}

/** Whether a commit changed any of the chosen files. With no paths, every commit counts. */
export async function touches(repo: Repository, commit: Commit, pathspec: Pathspec) {
  if (pathspec.isEmpty) return true;
  if (await unchangedParent(repo, commit, pathspec)) return false;
  return (await changesOf(repo, commit, pathspec)).length > 0;
}

async function boundsOf(repo: Repository, revisions: Revision[], all: boolean) {
  const tips = all ? [...(await readRefs(repo)).values()] : [];
  const stops: string[] = [];
  if (all || revisions.length === 0) {
    const { branch, oid } = await readHead(repo);
    if (oid) tips.push(oid);
    else if (!all) throw fatal(`your current branch '${branch}' does not have any commits yet`);
  }
  for (const revision of revisions) {
    if (revision.kind === '..') stops.push(revision.from);
    if (revision.kind === '...') {
      const base = await mergeBase(repo, revision.from, revision.oid);
      if (base) stops.push(base);
      tips.push(revision.from);
    }
    (revision.kind === 'not' ? stops : tips).push(revision.oid);
  }
  return { tips, stops };
}

/** Traces one file back through its renames. */
export async function followFile(
  repo: Repository,
  { revisions, pathspec }: Selection,
  options: HistoryOptions,
) {
  const [pattern, another] = pathspec.included;
  if (!pattern || another) throw fatal('--follow requires exactly one pathspec');
  const { tips } = await boundsOf(repo, revisions, options.has('all'));
  const followed = new Map<string, Change[]>();
  let { path } = pattern;
  for await (const commit of ancestry(repo, tips)) {
    if (commit.parent.length > 1) continue;
    const changes = await changesOf(repo, commit);
    if (changes.some((other) => other.path !== pattern.path && pattern.matches(other.path))) {
      throw notModelled("'--follow' with a directory or a pattern");
    }
    const own = changes.find((other) => other.path === path);
    if (!own) continue;
    const candidates = own.before ? [own] : [own, ...changes.filter(({ after }) => !after)];
    const found = (await findRenames(repo, candidates)).filter((other) => other.path === path);
    followed.set(commit.oid, found);
    path = found[0]?.renamed?.from ?? path;
  }
  return followed;
}

export async function selectCommits(
  repo: Repository,
  { revisions, pathspec, followed }: Selection,
  options: HistoryOptions,
  now: number,
  limit = parseCount(options.value('limit')) ?? Infinity,
): Promise<Commit[]> {
  const [since, until] = [options.value('since'), options.value('until')].map((text) =>
    text === undefined ? undefined : parseDate(text, now).timestamp,
  );
  const isWanted = commitFilter(options, until);
  const skip = parseCount(options.value('skip')) ?? 0;

  const { tips, stops } = await boundsOf(repo, revisions, options.has('all'));
  const excluded = new Set<string>();
  for await (const { oid } of ancestry(repo, stops)) excluded.add(oid);

  const commits: Commit[] = [];
  // If a merge took the chosen files from one parent, git hides it and the other parents' history.
  const parentsToFollow = async (commit: Commit) => {
    const only = !followed && (await unchangedParent(repo, commit, pathspec));
    return only ? [only] : commit.parent;
  };
  for await (const commit of ancestry(repo, tips, { since, parentsToFollow })) {
    if (commits.length >= skip + limit) break;
    if (excluded.has(commit.oid) || !isWanted(commit)) continue;
    const isRelevant = followed?.has(commit.oid) ?? (await touches(repo, commit, pathspec));
    if (isRelevant) commits.push(commit);
  }
  return options.has('reverse') ? commits.slice(skip).reverse() : commits.slice(skip);
}
