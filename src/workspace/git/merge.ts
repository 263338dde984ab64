// A three-way merge that either succeeds cleanly or says that it cannot. The index here has no
// room for conflicts, so a caller must refuse those before it changes anything.
import { Buffer } from 'buffer';
import { diffArrays } from 'diff';
import { writeBlob } from 'isomorphic-git';
import { compare, findRenames } from './changes.ts';
import type { Repository } from './repository.ts';
import { isBinary, splitLines } from './text.ts';
import { isSame, MODE, parentsOf, type Tree, type Version } from './tree.ts';

interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

/** Replaces the base's lines from `start` up to `end`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

function editsBetween(base: string[], changed: string[]): Edit[] {
  const edits: Edit[] = [];
  let position = 0;
  for (const { added, removed, value } of diffArrays(base, changed)) {
    const start = position;
    if (!added) position += value.length;
    if (!added && !removed) continue;
    const previous = edits.at(-1)?.end === start ? edits.pop() : undefined;
    const text = (previous?.text ?? '') + (added ? value.join('') : '');
    edits.push({ start: previous?.start ?? start, end: position, text });
  }
  return edits;
}

/** As in git, two different edits conflict if they overlap or if no line separates them. */
function mergeText({ base, ours, theirs }: Sides<string>): string | undefined {
  const rows = splitLines(base);
  const edits = [ours, theirs].flatMap((side) => editsBetween(rows, splitLines(side)));
  let merged = '';
  let last: Edit | undefined;
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    if (last?.start === edit.start && last.end === edit.end && last.text === edit.text) continue;
    if (last && edit.start <= last.end) return undefined;
    merged += rows.slice(last?.end, edit.start).join('') + edit.text;
    last = edit;
  }
  return merged + rows.slice(last?.end).join('');
}

/** Merges a file that both sides have changed. Returns undefined if they conflict. */
async function mergeFile(repo: Repository, { base, ours, theirs }: Sides<Version>) {
  // Latin-1 maps each byte to one character, so text in any encoding comes through unharmed.
  const read = async ({ oid, mode }: Version) => {
    const bytes = await repo.blob(oid);
    return mode === MODE.symlink || isBinary(bytes)
      ? undefined
      : Buffer.from(bytes).toString('latin1');
  };
  const [before, mine, other] = await Promise.all([base, ours, theirs].map(read));
  if (before === undefined || mine === undefined || other === undefined) return undefined;
  const text = mergeText({ base: before, ours: mine, theirs: other });
  if (text === undefined) return undefined;
  const oid = await writeBlob({ ...repo.store, blob: Buffer.from(text, 'latin1') });
  return { oid, mode: ours.mode === base.mode ? theirs.mode : ours.mode };
}

/** The new path of each renamed file, by its old one. */
async function renamesIn(repo: Repository, before: Tree, after: Tree) {
  const changes = await findRenames(repo, compare(before, after));
  return new Map(changes.flatMap(({ renamed, path }) => (renamed ? [[renamed.from, path]] : [])));
}

/** Applies to `ours` what `theirs` has changed since `base`. An edit to a renamed file counts as a conflict. */
export async function mergeTrees(repo: Repository, { base, ours, theirs }: Sides<Tree>) {
  const merged: Tree = new Map(ours);
  const conflicts: string[] = [];
  const mergedByLine: string[] = [];
  const [ourRenames, theirRenames] = [
    await renamesIn(repo, base, ours),
    await renamesIn(repo, base, theirs),
  ];
  for (const { path, before, after } of compare(base, theirs)) {
    const current = ours.get(path);
    if (isSame(current, after)) {
      // The file may be gone from both sides because they took it to different places.
      if (ourRenames.get(path) !== theirRenames.get(path)) conflicts.push(path);
      continue;
    }
    if (isSame(current, before)) {
      if (after) merged.set(path, after);
      else merged.delete(path);
      continue;
    }
    const version =
      before &&
      current &&
      after &&
      (await mergeFile(repo, { base: before, ours: current, theirs: after }));
    if (version) merged.set(path, version);
    else conflicts.push(path);
    if (new Set([before?.oid, current?.oid, after?.oid]).size === 3) mergedByLine.push(path);
  }
  // One side may have put a file where the other has put a directory.
  const clashes = [...merged.keys()].flatMap(parentsOf).filter((parent) => merged.has(parent));
  return { merged, mergedByLine, conflicts: [...conflicts, ...new Set(clashes)] };
}
