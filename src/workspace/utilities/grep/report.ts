// Prints the lines that grep has selected, with their context, names and numbers.
import { encode } from '../bytes.ts';
import { wholeNumber } from '../errors.ts';
import type { Printer } from '../printer.ts';
import type { Matcher } from '../regex/matcher.ts';
import type { GrepOptions } from './options.ts';

export interface SearchedFile {
  /** Undefined if names are not to be printed. */
  name?: string;
  lines: string[];
  /** The indexes of the selected lines, in order. */
  selected: number[];
}

export class LineReport {
  readonly #printer: Printer;
  readonly #options: GrepOptions;
  readonly #matcher: Matcher;
  readonly #before: number;
  readonly #after: number;
  readonly #separatesGroups: boolean;
  #hasPrinted = false;

  constructor(printer: Printer, options: GrepOptions, matcher: Matcher) {
    const { has, value } = options;
    this.#printer = printer;
    this.#options = options;
    this.#matcher = matcher;
    this.#before = wholeNumber(value('before') ?? value('context')) ?? 0;
    this.#after = wholeNumber(value('after') ?? value('context')) ?? 0;
    this.#separatesGroups =
      (has('before') || has('after') || has('context')) && !has('noSeparator');
  }

  print(file: SearchedFile): void {
    const selected = new Set(file.selected);
    const offsets = this.#options.has('byteOffsets') ? byteOffsets(file.lines) : [];
    let previous = -Infinity;
    for (const index of this.#withContext(file)) {
      if (this.#separatesGroups && this.#hasPrinted && index > previous + 1)
        this.#printer.write('stdout', '--\n');
      this.#printLine(file, index, { isSelected: selected.has(index), offset: offsets[index] });
      this.#hasPrinted = true;
      previous = index;
    }
  }

  *#withContext({ lines, selected }: SearchedFile): Generator<number> {
    let next = 0;
    for (const index of selected) {
      const last = Math.min(index + this.#after, lines.length - 1);
      for (next = Math.max(next, index - this.#before); next <= last; next++) yield next;
    }
  }

  #printLine(
    { name, lines }: SearchedFile,
    index: number,
    { isSelected, offset }: { isSelected: boolean; offset?: number },
  ): void {
    const { has } = this.#options;
    const line = lines[index] ?? '';
    const mark = isSelected ? ':' : '-';
    const prefix =
      (name === undefined ? '' : name + (has('nulAfterName') ? '\0' : mark)) +
      (has('lineNumbers') ? `${index + 1}${mark}` : '');

    const parts = has('onlyMatching')
      ? [...this.#matcher.matches(line)].filter(({ start, end }) => isSelected && end > start)
      : [{ start: 0, end: line.length }];
    for (const { start, end } of parts) {
      const place = offset === undefined ? '' : offset + encode(line.slice(0, start)).length + mark;
      const text = prefix + place + line.slice(start, end);
      this.#printer.write('stdout', text + (has('nulLines') ? '\0' : '\n'));
    }
  }
}

function byteOffsets(lines: string[]): number[] {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + encode(line).length + 1);
  return offsets;
}
