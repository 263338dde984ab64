import { structuredPatch } from 'diff';

export interface DiffLine {
  change: 'added' | 'removed' | 'kept';
  /** In the new file, or for a removed line, in the old one. */
  number: number;
  text: string;
}

export interface FileDiff {
  path: string;
  added: number;
  removed: number;
  hunks: DiffLine[][];
}

/** Past this many changed lines, finding the shortest diff costs more than it tells. */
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
