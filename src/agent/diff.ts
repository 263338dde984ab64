// When a tool changes a file, the page shows the change as a diff. This module computes that diff
// as plain data. It is for people only, and is never sent to the model.
import { structuredPatch } from 'diff';

export interface DiffLine {
  change: 'added' | 'removed' | 'kept';
  /** The line's number in the new file. A removed line has its number from the old file. */
  number: number;
  text: string;
}

export interface FileDiff {
  path: string;
  added: number;
  removed: number;
  hunks: DiffLine[][];
}

/** Finding the shortest diff is slow past this many changed lines, so the whole file is shown. */
const MAX_EDITS = 2000;

export function diffFile(path: string, before: string, after: string): FileDiff {
  const options = { context: 2, maxEditLength: MAX_EDITS };
  const patch = structuredPatch(path, path, before, after, '', '', options);
  return fromHunks(path, patch?.hunks ?? [wholeFile(before, after)]);
}

export function fromHunks(path: string, unified: Hunk[]): FileDiff {
  const hunks = unified.map(numberLines);
  const count = (change: DiffLine['change']) =>
    hunks.flat().filter((line) => line.change === change).length;
  return { path, added: count('added'), removed: count('removed'), hunks };
}

interface Hunk {
  oldStart: number;
  newStart: number;
  lines: string[];
}

function wholeFile(before: string, after: string): Hunk {
  const marked = (mark: string, text: string) =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => mark + line.replace(/\n$/, ''));
  return { oldStart: 1, newStart: 1, lines: [...marked('-', before), ...marked('+', after)] };
}

function numberLines({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [oldNumber, newNumber] = [oldStart, newStart];
  return lines.flatMap((line): DiffLine | [] => {
    const text = line.slice(1).replace(/\r$/, '');
    if (line.startsWith('+')) return { change: 'added', number: newNumber++, text };
    if (line.startsWith('-')) return { change: 'removed', number: oldNumber++, text };
    if (line.startsWith('\\')) return [];
    oldNumber++;
    return { change: 'kept', number: newNumber++, text };
  });
}
