// Reads the facts in an answer's fields. Each reader takes any usual spelling of one fact, and
// nothing else: a sentence that happens to contain the right number is not an answer.
import { resolve } from 'pathe';
import { HOME } from '../../workspace/paths.ts';
import { parseAnswer } from '../exercise/answer-form.ts';

/** Removes the Markdown, the quotation marks and the full stop that a value may be dressed in. */
const bare = (text: string) =>
  text
    .replace(/[`*"'“”‘’]/g, '')
    .trim()
    .replace(/\.$/, '');

/** The value on a text's `Label: value` line. A live model may make that line a bullet, or bold. */
export function labelledValue(text: string, label: string): string | undefined {
  const isLabel = (given: string) =>
    bare(given)
      .replace(/^[-+#\s]+/, '')
      .toLowerCase() === label.toLowerCase();
  const line = Object.entries(parseAnswer(text)).findLast(([given]) => isLabel(given));
  return line && bare(line[1]);
}

/**
 * Reads one whole number, written as `14`, `L14`, `line 14`, `64 items` or `LIMIT = 64`. A remark in
 * brackets may follow, unless it offers a second number.
 */
export function readNumber(value = ''): number | undefined {
  const [, digits] =
    /^(?:#?l?|line\s*|\w+\s*=\s*)(\d+)(?: [a-z]+s)?(?: \(\D*\))?$/i.exec(bare(value)) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** Reads a path that may have a line after it, as in `a.py:14`, `a.py#L14` or `a.py, line 14`. */
export function readLocation(value = ''): { path: string; line?: number } {
  const text = bare(value);
  const [, path, line] = /^(\S+?)(?:[:#]l?|,? \(?(?:line |l))(\d+)\)?$/i.exec(text) ?? [];
  return path ? { path, line: Number(line) } : { path: text };
}

/**
 * Whether a path that someone typed names this file, which is given by its absolute path. Folders
 * may be left off the front and the extension off the end, so the file's name must be unique.
 */
export function namesFile(typed: string, file: string): boolean {
  const path = resolve('/', typed.replace(/^~/, HOME)).toLowerCase();
  const wanted = file.toLowerCase();
  return [wanted, wanted.replace(/\.\w+$/, '')].some((name) => name.endsWith(path));
}
