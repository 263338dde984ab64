// An editor shows a file without its byte-order mark, and gives every line the same ending. Saving
// that text as it is would change lines that the learner never touched, and git would report them.
import { diffArrays } from 'diff';

const BOM = '\uFEFF';
const LINE_END = /\r\n|\r|\n/g;
/** Past this many changed lines a file counts as rewritten, because a diff would take too long. */
const MAX_CHANGED_LINES = 2000;
const MAX_CORRECTION_CHARACTERS = 40;

/** The text to save when the learner has edited `before` into `typed`. */
export function textToSave(before: string, typed: string): string {
  const bom = before.startsWith(BOM) || typed.startsWith(BOM) ? BOM : '';
  return bom + withLineEndsOf(withoutBom(before), withoutBom(typed));
}

/** Whether an edit removes or overwrites more than a learner would want to type again. */
export function deletesMuch(before: string, after: string): boolean {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > MAX_CORRECTION_CHARACTERS;
}

const withoutBom = (text: string) => (text.startsWith(BOM) ? text.slice(1) : text);

/** A line that is unchanged keeps its own ending. Any other gets the file's commonest one. */
function withLineEndsOf(before: string, typed: string): string {
  const oldEnds = before.match(LINE_END) ?? [];
  const commonest = commonestOf(oldEnds);
  if (commonest === undefined) return typed;

  const lines = typed.split(LINE_END);
  const oldIndexes = unchangedLines(before.split(LINE_END), lines);
  const endOf = (index: number) => oldEnds[oldIndexes.get(index) ?? -1] ?? commonest;
  return lines.map((line, index) => (index === 0 ? line : endOf(index - 1) + line)).join('');
}

function commonestOf(items: string[]): string | undefined {
  const groups = [...Map.groupBy(items, (item) => item).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Maps the index of each unchanged line in `after` to its index in `before`. */
function unchangedLines(before: string[], after: string[]): Map<number, number> {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  const indexes = new Map<number, number>();
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!added && !removed)
      for (let line = 0; line < count; line++) indexes.set(newIndex + line, oldIndex + line);
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return indexes;
}
