import { ancestry } from '../history.ts';
import { readRefs, type Head } from '../refs.ts';
import type { Commit, Repository } from '../repository.ts';
import { abbreviate, counted, lines, subjectOf } from '../text.ts';

export interface HeadMove {
  from: Head;
  to: Head;
  /** The revision as the user typed it. */
  revision: string;
  branchChange?: 'created' | 'reset';
  meantToDetach: boolean;
}

export const oneLine = ({ oid, message }: Commit) => `${abbreviate(oid)} ${subjectOf(message)}`;

const detachedAdvice = (revision: string) => [
  `Note: switching to '${revision}'.`,
  '',
  "You are in 'detached HEAD' state. You can look around, make experimental",
  'changes and commit them, and you can discard any commits you make in this',
  'state without impacting any branches by switching back to a branch.',
  '',
  'If you want to create a new branch to retain commits you create, you may',
  'do so (now or later) by using -c with the switch command. Example:',
  '',
  '  git switch -c <new-branch-name>',
  '',
  'Or undo this operation with:',
  '',
  '  git switch -',
  '',
  'Turn off this advice by setting config variable advice.detachedHead to false',
  '',
];

/** The message on leaving a detached HEAD. It warns of any commits that no branch leads to. */
async function leavingLines(repo: Repository, left: string, arrived: string): Promise<string[]> {
  const reachable = new Set<string>();
  const tips = [arrived, ...(await readRefs(repo)).values()];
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
  if (move.branchChange === 'created') return [`Switched to a new branch '${to.branch}'`];
  if (move.branchChange === 'reset') {
    return [
      `${to.branch === from.branch ? 'Reset' : 'Switched to and reset'} branch '${to.branch}'`,
    ];
  }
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
