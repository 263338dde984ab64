import { ToolFailure, type ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import { startOf } from '../../text/cut.ts';
import { markAsRead } from '../shared/read-tracking.ts';
import { loadText, withLf } from '../shared/text-file.ts';
import { numbered } from './line-numbers.ts';

const MAX_KILOBYTES = 256;
/** Claude Code's limit is 25,000 tokens, which is about this many characters. */
const MAX_CHARACTERS = 100_000;
const FIRST_PAGE_CHARACTERS = 85_000;

const NOT_TEXT =
  '[This is not UTF-8 text, so some of it is garbled. Edit and Write will refuse it]';

/** The lines to read. A value under 1 is treated as if it were missing. */
export interface LineRange {
  offset?: number;
  limit?: number;
}

/** Throws if the range is too much to return. A plain Read of a long file gets a first page. */
export function checkTextSize(path: string, range: LineRange, context: ToolContext): void {
  const { offset = 1, limit = 0 } = range;
  const size = context.workspace.files.stat(path)?.size ?? 0;
  if (limit < 1 && size > MAX_KILOBYTES * 1024) {
    throw tooLarge(
      `${path} is ${Math.ceil(size / 1024)} KB, and the limit is ${MAX_KILOBYTES} KB.`,
    );
  }
  if (size <= MAX_CHARACTERS || (offset <= 1 && limit < 1)) return;
  const { length } = select(path, range, context).lines.join('\n');
  if (length > MAX_CHARACTERS) {
    const max = MAX_CHARACTERS.toLocaleString('en');
    throw tooLarge(`That range has ${counted(length, 'character')}, and the limit is ${max}.`);
  }
}

export function readText(path: string, range: LineRange, context: ToolContext): ToolResult {
  const { file, lines, first, total } = select(path, range, context);
  const text = lines.join('\n');
  // A first page does not count as having read the file.
  if (text.length > MAX_CHARACTERS) return firstPage(text, total);

  markAsRead(path, first === 1 && (range.limit ?? 0) < 1 ? 'whole' : 'part', context);
  if (file.text === '') return { output: '', footer: '[The file is empty]', summary: 'empty' };
  if (lines.length === 0) {
    const footer = `[Nothing at line ${first}: the file has ${counted(total, 'line')}]`;
    return { output: '', footer, summary: 'past the end' };
  }
  return {
    output: numbered(lines, first),
    summary: counted(Math.min(lines.length, total - first + 1), 'line'),
    ...(!file.lossless && { footer: NOT_TEXT }),
  };
}

/** What follows a final line break is shown as an empty line, but is not counted in `total`. */
function select(path: string, { offset = 1, limit = 0 }: LineRange, { workspace }: ToolContext) {
  const file = loadText(workspace.files, path);
  // Claude Code shows a NUL byte as a space.
  const all = withLf(file.text).replaceAll('\0', ' ').split('\n');
  const first = Math.max(offset, 1);
  const lines = all.slice(first - 1, limit < 1 ? undefined : first - 1 + limit);
  return { file, lines, first, total: all.length - (all.at(-1) === '' ? 1 : 0) };
}

function firstPage(text: string, total: number): ToolResult {
  const lastBreak = text.lastIndexOf('\n', FIRST_PAGE_CHARACTERS);
  const lines = startOf(text, lastBreak > 0 ? lastBreak : FIRST_PAGE_CHARACTERS).split('\n');
  const footer =
    lastBreak > 0
      ? `[The file is too long to show whole. Go on with offset ${lines.length + 1} and a limit]`
      : '[The first line is too long to show whole. Search it with Grep]';
  const summary = `${lines.length.toLocaleString('en')} of ${counted(total, 'line')}`;
  return { output: numbered(lines, 1), footer, more: true, summary };
}

function tooLarge(problem: string): ToolFailure {
  const advice = 'Ask for fewer lines with offset and limit, or search the file with Grep.';
  return new ToolFailure('too-large', `${problem} ${advice}`);
}
