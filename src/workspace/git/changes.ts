import { Buffer } from 'buffer';
import { basename } from 'pathe';
import type { Pathspec } from './pathspec.ts';
import type { Repository } from './repository.ts';
import { byCodeUnit } from './text.ts';
import { contentOf, isSame, MODE, type Tree, type Version } from './tree.ts';

export interface Change {
  path: string;
  before?: Version;
  after?: Version;
  /** Set for a renamed file. `similarity` is a percentage. */
  renamed?: { from: string; similarity: number };
}

const MIN_SIMILARITY = 50;
const MAX_RENAME_CANDIDATES = 1000 ** 2;

const isLink = (version?: Version) => version?.mode === MODE.symlink;

export function letterOf({ before, after, renamed }: Change) {
  if (renamed) return 'R';
  if (!before) return 'A';
  if (!after) return 'D';
  return isLink(before) === isLink(after) ? 'M' : 'T';
}

/** Lists the files that differ between two trees, in order of path. */
export function compare(before: Tree, after: Tree, pathspec?: Pathspec): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => !isSame(before.get(path), after.get(path)))
    .filter((path) => pathspec?.matches(path) ?? true)
    .sort(byCodeUnit)
    .map((path) => ({ path, before: before.get(path), after: after.get(path) }));
}

/** Counts the bytes that each distinct line takes up in a file, in order to measure similarity. */
async function fingerprint(repo: Repository, version?: Version) {
  const bytes = await contentOf(repo, version);
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
  const pieces = new Map<string, number>();
  for (const [piece] of text.matchAll(/[^\n]{0,63}\n|[^\n]{1,64}/g)) {
    pieces.set(piece, (pieces.get(piece) ?? 0) + piece.length);
  }
  return { size: bytes.length, pieces };
}

type Fingerprint = Awaited<ReturnType<typeof fingerprint>>;

function similarityOf(a: Fingerprint, b: Fingerprint): number {
  let shared = 0;
  for (const [piece, bytes] of a.pieces) shared += Math.min(bytes, b.pieces.get(piece) ?? 0);
  return Math.floor((100 * shared) / Math.max(a.size, b.size));
}

/** Joins each deletion with the addition most like it, if they are at least half alike. */
export async function findRenames(repo: Repository, changes: Change[]): Promise<Change[]> {
  const deleted = changes.filter(({ after }) => !after);
  const added = changes.filter(({ before }) => !before);
  const pairCount = deleted.length * added.length;
  if (pairCount === 0 || pairCount > MAX_RENAME_CANDIDATES) return changes;

  const printed = (change: Change) =>
    fingerprint(repo, change.before ?? change.after).then((print) => ({ change, print }));
  const sources = await Promise.all(deleted.map(printed));
  const targets = await Promise.all(added.map(printed));
  const pairs = targets.flatMap(({ change: to, print }) =>
    sources.flatMap(({ change: from, print: original }) => {
      if (isLink(from.before) !== isLink(to.after)) return [];
      const isExact = from.before?.oid === to.after?.oid;
      const similarity = isExact ? 100 : similarityOf(original, print);
      const keepsName = basename(from.path) === basename(to.path);
      const rank = similarity + Number(isExact) + Number(keepsName) / 2;
      return similarity >= MIN_SIMILARITY ? [{ from, to, similarity, rank }] : [];
    }),
  );

  const replacements = new Map<Change, Change[]>();
  for (const { from, to, similarity } of pairs.sort((a, b) => b.rank - a.rank)) {
    if (replacements.has(from) || replacements.has(to)) continue;
    replacements.set(from, []);
    replacements.set(to, [
      { ...to, before: from.before, renamed: { from: from.path, similarity } },
    ]);
  }
  return changes.flatMap((change) => replacements.get(change) ?? [change]);
}
