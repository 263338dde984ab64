import type { Options } from '../../../shell-syntax/options.ts';
import type { Change } from '../changes.ts';
import { fatal, notModelled } from '../errors.ts';
import { branchRef, readHead, readRefs } from '../refs.ts';
import type { Commit, Repository } from '../repository.ts';
import { lines, subjectOf } from '../text.ts';
import { showChanges, type DiffStyle } from './changes.ts';
import { besideGraph, type GraphRows } from './graph.ts';
import { fillPlaceholders } from './placeholders.ts';

/** Stands for `--oneline`, which is the format `oneline` together with short ids. */
const ONELINE = '--oneline';

/** The options that control how `log` and `show` print a commit. */
export const PRETTY_OPTIONS = {
  // `--oneline` is a spelling of the format, so that whichever is given last wins.
  format: `--format= --pretty[=medium] --oneline[=${ONELINE}]`,
  abbreviate: '--abbrev-commit',
  decorate: '--decorate',
  noDecorate: '--no-decorate',
  date: '--date=',
};

type PrettyOptions = Options<keyof typeof PRETTY_OPTIONS>;

interface Layout {
  template: string;
  /** Used instead of `template` for a merge. */
  mergeTemplate?: string;
  /** Whether a newline ends each commit, or only comes between them. */
  terminated: boolean;
  /** Returns the commit's message, which is printed indented after the template. */
  message?: (commit: Commit) => string;
  /** Whether the commit's changes follow it directly, with no blank line. */
  compact?: boolean;
}

const HEADERS = new Map([
  ['short', 'Author: %an <%ae>'],
  ['medium', 'Author: %an <%ae>%nDate:   %ad'],
  ['full', 'Author: %an <%ae>%nCommit: %cn <%ce>'],
  ['fuller', 'Author:     %an <%ae>%nAuthorDate: %ad%nCommit:     %cn <%ce>%nCommitDate: %cd'],
]);

const TAB_WIDTH = 8;

/** Each match starts at a tab stop, so its own length says how far it is to the next one. */
const expandTabs = (text: string) =>
  text.replace(
    /([^\t\n]*)\t/g,
    (_, before: string) => before + ' '.repeat(TAB_WIDTH - (before.length % TAB_WIDTH)),
  );

function layoutOf(options: PrettyOptions): Layout {
  const format = options.value('format') ?? 'medium';
  const id = options.values('format').includes(ONELINE) || options.has('abbreviate') ? '%h' : '%H';
  const title = options.has('decorate') && !options.has('noDecorate') ? `${id}%d` : id;
  if (format === 'oneline' || format === ONELINE)
    return { template: `${title} %s`, terminated: true, compact: true };

  const header = HEADERS.get(format);
  if (header) {
    return {
      template: `commit ${title}%n${header}%n%n`,
      mergeTemplate: `commit ${title}%nMerge: %p%n${header}%n%n`,
      terminated: false,
      message: ({ message }) => (format === 'short' ? subjectOf(message) : expandTabs(message)),
    };
  }
  if (/^(raw|email|mboxrd|reference)$/.test(format)) throw notModelled(`the format '${format}'`);
  if (!/^t?format:|%|^$/.test(format)) throw fatal(`invalid --pretty format: ${format}`);
  const template = format.replace(/^t?format:/, '');
  return { template, terminated: !format.startsWith('format:'), compact: template === '' };
}

/** Returns a function that lists a commit's names, such as `HEAD -> main, tag: v1`. */
async function refNames(repo: Repository): Promise<(oid: string) => string> {
  const head = await readHead(repo);
  const refs = [...(await readRefs(repo))]
    .filter(([ref]) => /^refs\/(heads\/|remotes\/|tags\/|stash$)/.test(ref))
    .filter(([ref]) => ref !== branchRef(head.branch ?? ''))
    .reverse();
  const label = (ref: string) =>
    ref.replace(/^refs\/(heads|remotes)\//, '').replace(/^refs\/tags\//, 'tag: ');
  return (oid) => {
    const others = refs.filter(([, tip]) => tip === oid).map(([ref]) => label(ref));
    const current = head.branch ? `HEAD -> ${head.branch}` : 'HEAD';
    return [...(head.oid === oid ? [current] : []), ...others].join(', ');
  };
}

const indent = (text: string) =>
  lines(
    text
      .trimEnd()
      .split('\n')
      .map((row) => `    ${row}`),
  );

/** If the newline makes a blank line, the graph is drawn through it. */
const newlineAfter = (text: string, graphRow = '') => `${text.endsWith('\n') ? graphRow : ''}\n`;

export interface CommitView {
  options: PrettyOptions;
  style: DiffStyle;
  now: number;
  /** The changes to show with a commit, with renames found. */
  changesIn(commit: Commit): Promise<Change[]>;
  /** The rows of `--graph`, one for each commit. */
  graph?: GraphRows[];
}

export async function showCommits(
  repo: Repository,
  commits: Commit[],
  { options, style, now, changesIn, graph }: CommitView,
): Promise<string> {
  const { template, mergeTemplate = template, terminated, message, compact } = layoutOf(options);
  const dateStyle = options.value('date') ?? 'default';
  const refsAt = await refNames(repo);
  const divider = style.parts.includes('stat') && style.parts.includes('patch') ? '---\n' : '\n';

  let output = '';
  for (const [at, commit] of commits.entries()) {
    const context = { dateStyle, now, refs: refsAt(commit.oid) };
    let entry = fillPlaceholders(
      commit.parent.length > 1 ? mergeTemplate : template,
      commit,
      context,
    );
    if (message) entry += indent(message(commit));
    const rows = graph?.[at];
    if (rows) entry = besideGraph(entry, rows);
    if (terminated && template) entry += newlineAfter(entry, rows?.rest);
    const changes = style.parts.length > 0 ? await changesIn(commit) : [];
    if (changes.length > 0)
      entry += (compact ? '' : divider) + (await showChanges(repo, changes, style));

    if (at > 0 && !terminated) output += newlineAfter(output, rows?.above);
    output += entry;
  }
  return output;
}
