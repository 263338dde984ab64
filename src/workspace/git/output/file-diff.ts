import { structuredPatch, type StructuredPatchHunk } from 'diff';
import type { Change } from '../changes.ts';
import type { Repository } from '../repository.ts';
import { decode, isBinary, splitLines } from '../text.ts';
import { contentOf } from '../tree.ts';

/** A change, with its content compared line by line. */
export interface FileDiff extends Change {
  oldText: string;
  hunks: StructuredPatchHunk[];
  insertions: number;
  deletions: number;
  /** A binary file has sizes instead of hunks. */
  binary?: { before: number; after: number };
}

// Finding the shortest diff takes quadratic time. Past this many edits, the file is shown as
// replaced.
const MAX_EDITS = 4000;

function replacement(oldText: string, newText: string): StructuredPatchHunk {
  const [removed, added] = [splitLines(oldText), splitLines(newText)];
  const marked = (sign: string, rows: string[]) =>
    rows.flatMap((row) =>
      row.endsWith('\n') ? [sign + row.slice(0, -1)] : [sign + row, '\\ No newline at end of file'],
    );
  return {
    oldStart: 1,
    newStart: 1,
    oldLines: removed.length,
    newLines: added.length,
    lines: [...marked('-', removed), ...marked('+', added)],
  };
}

export async function diffFile(repo: Repository, change: Change, context = 3): Promise<FileDiff> {
  const before = await contentOf(repo, change.before);
  const after = await contentOf(repo, change.after);
  if (isBinary(before) || isBinary(after)) {
    const binary = { before: before.length, after: after.length };
    return { ...change, oldText: '', hunks: [], insertions: 0, deletions: 0, binary };
  }

  const [oldText, newText] = [decode(before), decode(after)];
  const patch = structuredPatch('', '', oldText, newText, '', '', {
    context,
    maxEditLength: MAX_EDITS,
  });
  const hunks = patch?.hunks ?? [replacement(oldText, newText)];
  const rows = hunks.flatMap((hunk) => hunk.lines);
  const count = (sign: string) => rows.filter((row) => row.startsWith(sign)).length;
  return { ...change, oldText, hunks, insertions: count('+'), deletions: count('-') };
}
