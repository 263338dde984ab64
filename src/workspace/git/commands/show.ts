import { Buffer } from 'buffer';
import type { Options } from '../../../shell-syntax/options.ts';
import { findRenames } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { formatDate } from '../dates/format.ts';
import { fatal, notModelled } from '../errors.ts';
import { changesOf, HISTORY_OPTIONS, selectCommits, touches, type Selection } from '../history.ts';
import { nameAndEmail } from '../identity.ts';
import { parseOptions } from '../options.ts';
import { DIFF_OPTIONS, diffStyle } from '../output/changes.ts';
import { PRETTY_OPTIONS, showCommits } from '../output/commits.ts';
import { readHead } from '../refs.ts';
import { Repository, type Commit } from '../repository.ts';
import { missingPath, resolveCommit, revisionsAndPaths } from '../revisions.ts';
import { readAnnotation } from '../tags.ts';
import { byCodeUnit, decode, lines } from '../text.ts';
import { commitTree, readIndex } from '../tree.ts';

const OPTIONS = { ...PRETTY_OPTIONS, ...DIFF_OPTIONS };

/** `revision:path` is a file or a directory of a commit; `:path` is a file of the index. */
async function showPath(repo: Repository, operand: string): Promise<string> {
  const [, revision = '', typed = ''] = /^([^:]*):(.*)$/s.exec(operand) ?? [];
  const oid = revision && (await resolveCommit(repo, revision));
  if (oid === undefined) throw fatal(`invalid object name '${revision}'.`);
  const tree = oid ? await commitTree(repo, oid) : await readIndex(repo);
  const path = repo.pathInCommit(typed);

  const file = tree.get(path);
  if (file) {
    const bytes = await repo.blob(file.oid);
    const text = decode(bytes);
    if (Buffer.from(text).equals(Buffer.from(bytes))) return text;
    // A program's output is text here, so redirecting this to a file would save a damaged copy.
    throw notModelled('printing a file that is not UTF-8', "'git restore --source' can fetch it.");
  }

  const prefix = path && path.replace(/\/?$/, '/');
  const names = [...tree.keys()]
    .filter((other) => other.startsWith(prefix))
    .map((other) => other.slice(prefix.length).replace(/\/.*/s, '/'));
  if (oid && (names.length > 0 || !path)) {
    return lines([`tree ${operand}`, '', ...new Set(names.sort(byCodeUnit))]);
  }
  throw missingPath(repo, path, revision ? `'${revision}'` : 'the index');
}

/** The commits that were named, without their ancestors, unless a range asks for those. */
async function namedCommits(repo: Repository, selection: Selection, now: number) {
  const { revisions, pathspec } = selection;
  const oids =
    revisions.length > 0 ? revisions.map(({ oid }) => oid) : [(await readHead(repo)).oid];
  if (revisions.some(({ kind }) => kind !== 'commit') || oids.includes(undefined)) {
    return selectCommits(repo, selection, parseOptions('show', [], HISTORY_OPTIONS), now);
  }
  const commits: Commit[] = [];
  for (const oid of new Set(oids.filter((oid) => oid !== undefined))) {
    const commit = await repo.commit(oid);
    if (await touches(repo, commit, pathspec)) commits.push(commit);
  }
  return commits;
}

/** What git prints above the commit, if the operand is an annotated tag. */
async function tagHeading(repo: Repository, options: Options<keyof typeof OPTIONS>, now: number) {
  const annotations = await Promise.all(options.operands.map((name) => readAnnotation(repo, name)));
  const annotation = annotations.find(Boolean);
  if (!annotation) return '';
  if (options.operands.length > 1 || options.has('format')) {
    throw notModelled(
      'showing an annotated tag in another format, or among others',
      `Name '${annotation.tag}^{}' for its commit.`,
    );
  }
  const { tag, tagger, message } = annotation;
  const date = formatDate(tagger, options.value('date') ?? 'default', now);
  return lines([
    `tag ${tag}`,
    `Tagger: ${nameAndEmail(tagger)}`,
    `Date:   ${date}`,
    '',
    message.trimEnd(),
    '',
  ]);
}

export const show: Subcommand = async (invocation) => {
  const options = parseOptions('show', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const objects = options.operands.filter((operand) => /^[^:]*:(?![!^(])/.test(operand));
  if (objects.length > 0) {
    if (objects.length < options.operands.length)
      throw notModelled('showing commits and files at once');
    return { stdout: (await Promise.all(objects.map((name) => showPath(repo, name)))).join('') };
  }

  const now = invocation.workspace.clock.now();
  const selection = await revisionsAndPaths(repo, options);
  const commits = await namedCommits(repo, selection, now);
  const style = diffStyle(options, { byDefault: 'patch' });
  // Git counts a merge's changes from its first parent, but compares its files with every parent.
  const comparesFiles = style.parts.some((part) => part === 'patch' || part.startsWith('name'));
  if (comparesFiles && commits.some(({ parent }) => parent.length > 1)) {
    throw notModelled(
      'the combined diff of a merge',
      "Try '--stat', 'git diff' or 'git stash show -p'.",
    );
  }
  const changesIn = async (commit: Commit) =>
    findRenames(repo, await changesOf(repo, commit, selection.pathspec));
  const shown = await showCommits(repo, commits, { options, style, now, changesIn });
  return { stdout: (await tagHeading(repo, options, now)) + shown };
};
