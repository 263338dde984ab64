// Prints the differences between two texts, in diff's plain format or in the unified one.
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { CommandError } from '../errors.ts';

/** Finding the shortest diff takes quadratic time, so it is given up after this many edits. */
const MAX_EDITS = 4000;

export interface Comparison {
  context: number;
  /** Reduces a line to the part of it that counts, for options such as `-w`. */
  normalise?: (line: string) => string;
}

export function hunksBetween(before: string, after: string, { context, normalise }: Comparison) {
  const comparator = normalise && ((a: string, b: string) => normalise(a) === normalise(b));
  const options = { context, maxEditLength: MAX_EDITS, comparator };
  const patch = structuredPatch('', '', before, after, '', '', options);
  if (patch) return patch.hunks;
  throw new CommandError(
    `the sandbox stopped at one of its own limits: ${MAX_EDITS.toLocaleString('en')} changed lines`,
    2,
  );
}

export function unifiedFormat(hunk: StructuredPatchHunk): string[] {
  // An empty range is named by the line before it.
  const range = (start: number, count: number) =>
    count === 1 ? start : `${count === 0 ? start - 1 : start},${count}`;
  const { oldStart, oldLines, newStart, newLines, lines } = hunk;
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines];
}

/** The hunk must have no context. */
export function plainFormat(hunk: StructuredPatchHunk): string[] {
  const range = (start: number, count: number) =>
    count > 1 ? `${start},${start + count - 1}` : start + count - 1;
  const { oldStart, oldLines, newStart, newLines, lines } = hunk;
  const letter = oldLines === 0 ? 'a' : newLines === 0 ? 'd' : 'c';
  const rows = lines.map((line) => line.replace(/^-/, '< ').replace(/^\+/, '> '));
  if (letter === 'c')
    rows.splice(
      lines.findIndex((line) => line.startsWith('+')),
      0,
      '---',
    );
  return [`${range(oldStart, oldLines)}${letter}${range(newStart, newLines)}`, ...rows];
}
