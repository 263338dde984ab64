// Draws the lines of `git log --graph`, for branches that fork. Merges, and lines that would have
// to cross, are refused.
import { notModelled } from '../errors.ts';
import type { Commit } from '../repository.ts';

/** What goes in front of one commit's text. */
export interface GraphRows {
  /** For the blank line that separates it from the commit above. */
  above: string;
  /** For its first lines: its star, and then any lines that join. These are always printed. */
  leading: string[];
  /** For each further line. */
  rest: string;
}

const unsupported = (what: string) => notModelled(`drawing ${what}`, "Leave out '--graph'.");

/** Puts children before their parents, and keeps the commits of one branch together. */
export function inGraphOrder(commits: Commit[]): Commit[] {
  const byId = new Map(commits.map((commit) => [commit.oid, commit]));
  const childrenLeft = new Map<string, number>();
  const addChildren = (oid: string, count: number) =>
    childrenLeft.set(oid, (childrenLeft.get(oid) ?? 0) + count);
  for (const oid of commits.flatMap(({ parent }) => parent)) addChildren(oid, 1);

  const ordered: Commit[] = [];
  const ready = commits.filter(({ oid }) => !childrenLeft.has(oid)).reverse();
  for (let commit = ready.pop(); commit; commit = ready.pop()) {
    ordered.push(commit);
    for (const oid of commit.parent) {
      addChildren(oid, -1);
      const parent = byId.get(oid);
      if (parent && childrenLeft.get(oid) === 0) ready.push(parent);
    }
  }
  return ordered;
}

/** The row in which lines move to the left. `targets` gives each line's new column, if it goes on. */
function joiningRow(targets: (number | undefined)[]): string | undefined {
  const moves = targets.map((target, column) => column - (target ?? column));
  if (moves.every((distance) => distance === 0)) return undefined;
  if (moves.some((distance) => distance > 1)) throw unsupported('branches that cross');
  const cells = targets.map((target, column) =>
    target === undefined ? '  ' : moves[column] ? '/ ' : ' |',
  );
  return cells.join('').slice(1);
}

/** `shown` is in graph order. A line is drawn only towards a commit that is in `selected`. */
export function drawGraph(shown: Commit[], selected: Set<string>): GraphRows[] {
  // Each column holds the commit that its line leads to.
  let columns: string[] = [];
  return shown.map(({ oid, parent: [parent = '', secondParent] }) => {
    if (secondParent) throw unsupported('a merge or a stash');
    const before = columns;
    const during = before.includes(oid) ? before : [...before, oid];
    const next = during.map((target) => (target === oid ? parent : target));
    columns = [...new Set(next)].filter((target) => selected.has(target));

    const pad = (row: string) => row.padEnd(during.length * 2);
    const star = during.map((target) => (target === oid ? '*' : '|')).join(' ');
    const joining = joiningRow(
      next.map((target) => (selected.has(target) ? columns.indexOf(target) : undefined)),
    );
    return {
      above: pad('| '.repeat(before.length)),
      leading: (joining ? [star, joining] : [star]).map(pad),
      rest: pad('| '.repeat(columns.length)),
    };
  });
}

/** Puts the graph in front of a commit's text, which keeps its final newline or its lack of one. */
export function besideGraph(text: string, { leading, rest }: GraphRows): string {
  const rows = text.replace(/\n$/, '').split('\n');
  const length = Math.max(rows.length, leading.length);
  const drawn = Array.from({ length }, (_, at) => (leading[at] ?? rest) + (rows[at] ?? ''));
  return drawn.join('\n') + (text.endsWith('\n') ? '\n' : '');
}
