import type { Change } from '../changes.ts';
import { counted, lines, quotePath } from '../text.ts';
import type { FileDiff } from './file-diff.ts';

const COLUMNS = 80;

const largest = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), 0);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** A rename shows the directories that both names share once: `src/{a => b}/main.py`. */
function nameOf({ path, renamed }: Change): string {
  if (!renamed) return quotePath(path);
  const quoted = `${quotePath(renamed.from)} => ${quotePath(path)}`;
  if (quoted.includes('"')) return quoted;

  const [from, to] = [renamed.from.split('/'), path.split('/')];
  let [prefix, suffix] = ['', ''];
  while (from.length > 1 && to.length > 1 && from[0] === to[0]) {
    from.shift();
    prefix += `${to.shift()}/`;
  }
  const fewest = prefix ? 0 : 1;
  while (from.length > fewest && to.length > fewest && from.at(-1) === to.at(-1)) {
    from.pop();
    suffix = `/${to.pop()}${suffix}`;
  }
  return prefix || suffix ? `${prefix}{${from.join('/')} => ${to.join('/')}}${suffix}` : quoted;
}

export function shortStat(diffs: FileDiff[]): string {
  if (diffs.length === 0) return '';
  const insertions = sum(diffs.map((diff) => diff.insertions));
  const deletions = sum(diffs.map((diff) => diff.deletions));
  const parts = [`${counted(diffs.length, 'file')} changed`];
  if (insertions || !deletions) parts.push(`${counted(insertions, 'insertion')}(+)`);
  if (deletions || !insertions) parts.push(`${counted(deletions, 'deletion')}(-)`);
  return ` ${parts.join(', ')}\n`;
}

export function numStat(diffs: FileDiff[]): string {
  const counts = (diff: FileDiff) => (diff.binary ? ['-', '-'] : [diff.insertions, diff.deletions]);
  return lines(diffs.map((diff) => [...counts(diff), nameOf(diff)].join('\t')));
}

/** The lines on files that were created, deleted, renamed or given another mode. */
export function summary(changes: Change[]): string {
  const rows = changes.flatMap((change) => {
    const { before, after, renamed } = change;
    const name = nameOf(change);
    if (!before) return [` create mode ${after?.mode} ${name}`];
    if (!after) return [` delete mode ${before.mode} ${name}`];
    const modes =
      before.mode === after.mode ? [] : [` mode change ${before.mode} => ${after.mode}`];
    if (renamed) return [` rename ${name} (${renamed.similarity}%)`, ...modes];
    return modes.map((row) => `${row} ${name}`);
  });
  return lines(rows);
}

function binarySizes({ binary, before, after }: FileDiff): string {
  return binary && before?.oid !== after?.oid ? `${binary.before} -> ${binary.after} bytes` : '';
}

/** When names and bars do not both fit, the bars get at most three eighths of the line. */
function layOut(diffs: FileDiff[]) {
  const maxChanges = largest(diffs.map(({ insertions, deletions }) => insertions + deletions));
  const number = Math.max(String(maxChanges).length, diffs.some(({ binary }) => binary) ? 3 : 0);
  const room = COLUMNS - number - 6;
  const name = largest(diffs.map((diff) => nameOf(diff).length));
  const bar = Math.max(maxChanges, largest(diffs.map((diff) => binarySizes(diff).length)));
  if (name + bar <= room) return { maxChanges, number, name, bar };

  const minBar = Math.min(bar, (COLUMNS * 3) / 8 - number - 6);
  const fittedName = Math.min(name, room - minBar);
  return { maxChanges, number, name: fittedName, bar: room - fittedName };
}

function barOf({ insertions, deletions }: FileDiff, width: number, maxChanges: number): string {
  const scale = (count: number) =>
    count === 0 || maxChanges < width ? count : 1 + Math.floor((count * (width - 1)) / maxChanges);
  const total = Math.max(scale(insertions + deletions), insertions && deletions ? 2 : 0);
  const plus = insertions < deletions ? scale(insertions) : total - scale(deletions);
  return '+'.repeat(plus) + '-'.repeat(total - plus);
}

function shorten(name: string, width: number): string {
  return name.length <= width ? name : `...${name.slice(3 - width).replace(/^[^/]*\//, '/')}`;
}

export function stat(diffs: FileDiff[]): string {
  const widths = layOut(diffs);
  const rows = diffs.map((diff) => {
    const name = shorten(nameOf(diff), widths.name).padEnd(widths.name);
    const amount = diff.binary ? 'Bin' : String(diff.insertions + diff.deletions);
    const detail = diff.binary ? binarySizes(diff) : barOf(diff, widths.bar, widths.maxChanges);
    return ` ${name} | ${amount.padStart(widths.number)} ${detail}`.trimEnd();
  });
  return lines(rows) + shortStat(diffs);
}
