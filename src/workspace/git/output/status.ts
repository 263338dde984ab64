import { letterOf, type Change } from '../changes.ts';
import { describeDetached, type Head } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { shortEntries, type Status } from '../status.ts';
import { lines, quotePath } from '../text.ts';
import { readTracking, shortDistance, trackingLines } from './tracking.ts';

const LABELS = { A: 'new file', M: 'modified', D: 'deleted', R: 'renamed', T: 'typechange' };

export async function branchLine(repo: Repository, head: Head): Promise<string> {
  const name = `${head.oid ? '' : 'No commits yet on '}${head.branch ?? 'HEAD (no branch)'}`;
  const tracking = await readTracking(repo, head);
  if (!tracking) return `## ${name}\n`;
  const distance = shortDistance(tracking);
  return `## ${name}...${tracking.upstream}${distance && ` [${distance}]`}\n`;
}

/** Paths are relative to `directory`. */
export function shortStatus(repo: Repository, status: Status, directory: string): string {
  const show = (path: string) => quotePath(repo.relative(path, directory), { spaces: true });
  return lines(
    shortEntries(status).map(
      ({ code, path, from }) => `${code} ${from ? `${show(from)} -> ` : ''}${show(path)}`,
    ),
  );
}

function section(title: string, hints: string[], rows: string[]): string[] {
  if (rows.length === 0) return [];
  const advice = hints.map((hint) => `  (use ${hint})`);
  return [`${title}:`, ...advice, ...rows.map((row) => `\t${row}`), ''];
}

function closingLines({ head, staged, unstaged, untracked }: Status): string[] {
  if (staged.length > 0) {
    return untracked ? [] : ['Untracked files not listed (use -u option to show untracked files)'];
  }
  if (unstaged.length > 0) {
    return ['no changes added to commit (use "git add" and/or "git commit -a")'];
  }
  if (untracked?.length) {
    return ['nothing added to commit but untracked files present (use "git add" to track)'];
  }
  if (!head.oid) return ['nothing to commit (create/copy files and use "git add" to track)'];
  if (!untracked) return ['nothing to commit (use -u to show untracked files)'];
  return ['nothing to commit, working tree clean'];
}

export async function longStatus(
  repo: Repository,
  status: Status,
  { whenEmpty = 'No commits yet', closing = closingLines(status) } = {},
): Promise<string> {
  const { head, staged, unstaged, untracked = [] } = status;
  const show = (path: string) => quotePath(repo.relative(path));
  const row = (change: Change) =>
    `${LABELS[letterOf(change)]}:`.padEnd(12) +
    (change.renamed ? `${show(change.renamed.from)} -> ` : '') +
    show(change.path);
  const add = unstaged.every(({ after }) => after) ? 'add' : 'add/rm';
  const tracking = await trackingLines(repo, head);

  return lines([
    head.branch
      ? `On branch ${head.branch}`
      : ((await describeDetached(repo, head)) ?? 'Not currently on any branch.'),
    ...(tracking.length > 0 ? [...tracking, ''] : []),
    ...(head.oid ? [] : ['', whenEmpty, '']),
    ...section(
      'Changes to be committed',
      [`"git ${head.oid ? 'restore --staged' : 'rm --cached'} <file>..." to unstage`],
      staged.map(row),
    ),
    ...section(
      'Changes not staged for commit',
      [
        `"git ${add} <file>..." to update what will be committed`,
        '"git restore <file>..." to discard changes in working directory',
      ],
      unstaged.map(row),
    ),
    ...section(
      'Untracked files',
      ['"git add <file>..." to include in what will be committed'],
      untracked.map(show),
    ),
    ...closing,
  ]);
}
