import { ancestry } from '../history.ts';
import { readBranches, type Head } from '../refs.ts';
import type { Commit, Repository } from '../repository.ts';
import { abbreviate, counted, lines, subjectOf } from '../text.ts';

export interface HeadMove {
  from: Head;
  to: Head;
  /** The revision as the user typed it. */
  revision: string;
  isNew: boolean;
  meantToDetach: boolean;
}

const oneLine = ({ oid, message }: Commit) => `${abbreviate(oid)} ${subjectOf(message)}`;

/** Git's own advice names `git switch`, which is not modelled. */
const detachedAdvice = (revision: string) => [
  `Note: switching to '${revision}'.`,
  '',
  "You are in 'detached HEAD' state: commits made here belong to no branch.",
  "Keep them with 'git checkout -b <new-branch-name>', or go back with 'git checkout -'.",
  '',
];

/** The message on leaving a detached HEAD. It warns of any commits that no branch leads to. */
async function leavingLines(repo: Repository, left: string, arrived: string): Promise<string[]> {
  const reachable = new Set<string>();
  const tips = [arrived, ...(await readBranches(repo)).values()];
  for await (const { oid } of ancestry(repo, tips)) reachable.add(oid);
  const unreachable: string[] = [];
  for await (const commit of ancestry(repo, [left])) {
    if (!reachable.has(commit.oid)) unreachable.push(`  ${oneLine(commit)}`);
  }
  if (unreachable.length === 0)
    return [`Previous HEAD position was ${oneLine(await repo.commit(left))}`];
  return [
    `Warning: you are leaving ${counted(unreachable.length, 'commit')} behind, not connected to`,
    'any of your branches:',
    '',
    ...unreachable,
    '',
    `If you want to keep ${unreachable.length === 1 ? 'it' : 'them'} by creating a new branch, this may be a good time`,
    'to do so with:',
    '',
    ` git branch <new-branch-name> ${abbreviate(left)}`,
    '',
  ];
}

async function arrivingLines(repo: Repository, move: HeadMove): Promise<string[]> {
  const { from, to } = move;
  if (move.isNew) return [`Switched to a new branch '${to.branch}'`];
  if (to.branch || !to.oid) {
    return [`${to.branch === from.branch ? 'Already on' : 'Switched to branch'} '${to.branch}'`];
  }
  const advice = from.branch && !move.meantToDetach ? detachedAdvice(move.revision) : [];
  return [...advice, `HEAD is now at ${oneLine(await repo.commit(to.oid))}`];
}

export async function describeMove(repo: Repository, move: HeadMove): Promise<string> {
  const { from, to } = move;
  const left = from.branch || from.oid === to.oid ? undefined : from.oid;
  const leaving = left && to.oid ? await leavingLines(repo, left, to.oid) : [];
  return lines([...leaving, ...(await arrivingLines(repo, move))]);
}
