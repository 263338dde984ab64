// The two ends of sed: the lines that it reads, and the text that it makes.
import { linesOf } from '../bytes.ts';

export interface Line {
  text: string;
  file: string;
  /** This is false only for the last line of a file that has no final newline. */
  isTerminated: boolean;
}

export function linesIn(text: string, file: string, separator: string): Line[] {
  return linesOf(text, separator).map((line, index, { length }) => ({
    text: line,
    file,
    isTerminated: index < length - 1 || text.endsWith(separator),
  }));
}

/** Keeps a missing final newline missing, unless something more is written after it. */
export class LineWriter {
  readonly #write: (text: string) => void;
  readonly #separator: string;
  #owesSeparator = false;

  constructor(write: (text: string) => void, separator: string) {
    this.#write = write;
    this.#separator = separator;
  }

  line(text: string, isTerminated = true): void {
    this.text(isTerminated ? text + this.#separator : text);
    this.#owesSeparator = !isTerminated;
  }

  text(text: string): void {
    this.#write(this.#owesSeparator ? this.#separator + text : text);
    this.#owesSeparator = false;
  }
}
