// Decides where the lines break in an inspected object, by the same measures as Node.

interface Shape {
  open: string;
  close: string;
  entries: string[];
  /** With `hasMore`, the last entry counts the items that were left out. */
  list?: { hasMore: boolean; isNumeric: boolean };
  mayShareLine: boolean;
  indent: number;
  width: number;
}

const SEPARATOR = ', ';
const MAX_COLUMNS = 12;
/** A character is about this many times taller than it is wide. */
const CHARACTER_ASPECT = 2.5;

const totalLength = (texts: string[]) => texts.reduce((sum, text) => sum + text.length, 0);
const longest = (texts: string[]) => Math.max(...texts.map((text) => text.length));

/** Chooses the number of columns that makes a list of short items look roughly square. */
function countColumns(items: string[], { entries, indent, width }: Shape): number {
  const cell = longest(items) + SEPARATOR.length;
  const total = totalLength(items) + SEPARATOR.length * items.length;
  const areAlike = total / cell > 5 || cell <= 8;
  if (cell * 3 + indent >= width || !areAlike) return 1;
  const typicalCell = Math.max(cell - 3 - Math.sqrt(cell - total / entries.length), 1);
  const square = Math.sqrt(CHARACTER_ASPECT * typicalCell * items.length) / typicalCell;
  return Math.min(Math.round(square), Math.floor((width - indent) / cell), MAX_COLUMNS);
}

function toRows(shape: Shape): string[] {
  const { entries, list } = shape;
  if (!list || entries.length <= 6) return entries;
  const items = list.hasMore ? entries.slice(0, -1) : entries;
  const columns = countColumns(items, shape);
  if (columns <= 1) return entries;

  const widths = Array.from({ length: columns }, (_, column) =>
    longest(items.filter((_, index) => index % columns === column)),
  );
  const rows = Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
    items
      .slice(row * columns, (row + 1) * columns)
      .map((item, column) => {
        const padding = ' '.repeat((widths[column] ?? 0) - item.length);
        return list.isNumeric ? padding + item + SEPARATOR : item + SEPARATOR + padding;
      })
      .join('')
      .replace(/, +$/, ''),
  );
  return [...rows, ...entries.slice(items.length)];
}

export function layOut(shape: Shape): string {
  const { open, close, entries, mayShareLine, indent, width } = shape;
  const rows = toRows(shape);
  const fits = totalLength(rows) + 2 * rows.length + indent + open.length + 10 <= width;
  const line = `${open} ${rows.join(SEPARATOR)} ${close}`;
  if (mayShareLine && rows === entries && fits && !line.includes('\n')) return line;
  const newLine = `\n${' '.repeat(indent)}`;
  return `${open}${newLine}  ${rows.join(`,${newLine}  `)}${newLine}${close}`;
}
