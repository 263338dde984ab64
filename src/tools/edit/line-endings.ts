import { diffLines } from 'diff';
import { withLf } from '../shared/text-file.ts';

/**
 * Past this many changed lines, a file with mixed line ends gets its more common kind throughout.
 */
const MAX_DIFF_EDITS = 2000;
const BARE_LF = /(?<!\r)\n/g;

const withCrlf = (text: string) => text.replace(BARE_LF, '\r\n');
const countBareLf = (text: string) => text.match(BARE_LF)?.length ?? 0;

/**
 * Gives `edited` the line ends of `original`. Lines that were left alone keep their own. New lines
 * get CRLF if most of the file has it, and so did every line that they replace.
 */
export function restoreLineEndings(original: string, edited: string): string {
  const lines = original.split(/(?<=\n)/);
  const crlfCount = lines.filter((line) => line.endsWith('\r\n')).length;
  const lfCount = countBareLf(original);
  const mostlyCrlf = crlfCount > lfCount;
  const mixed = crlfCount > 0 && lfCount > 0;
  const changes = mixed && diffLines(withLf(original), edited, { maxEditLength: MAX_DIFF_EDITS });
  if (!changes) return mostlyCrlf ? withCrlf(edited) : edited;

  let next = 0;
  let replaced = '';
  let result = '';
  for (const { added, removed, value, count } of changes) {
    if (added) {
      result += mostlyCrlf && countBareLf(replaced) === 0 ? withCrlf(value) : value;
      continue;
    }
    const old = lines.slice(next, (next += count)).join('');
    replaced = removed ? old : '';
    if (!removed) result += old;
  }
  return result;
}
