import { diffLines } from 'diff';

/** Replaces the lines from `start` up to `end`, counting from 0, with `text`. */
interface Change {
  start: number;
  end: number;
  text: string;
}

function lineChanges(before: string, after: string): Change[] {
  const changes: Change[] = [];
  let line = 0;
  for (const { added, removed, count, value } of diffLines(before, after)) {
    const end = added ? line : line + count;
    if (added || removed) {
      const joined = changes.at(-1)?.end === line ? changes.pop() : undefined;
      const text = (joined?.text ?? '') + (added ? value : '');
      changes.push({ start: joined?.start ?? line, end, text });
    }
    line = end;
  }
  return changes;
}

/** Combines two edits of one text. It returns undefined if both changed the same line. */
export function merge(base: string, one: string, other: string): string | undefined {
  const lines = base.split(/(?<=\n)/);
  const changes = [...lineChanges(base, one), ...lineChanges(base, other)];
  let [merged, line] = ['', 0];
  for (const { start, end, text } of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < line) return undefined;
    merged += lines.slice(line, start).join('') + text;
    line = end;
  }
  return merged + lines.slice(line).join('');
}
