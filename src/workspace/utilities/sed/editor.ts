// Runs a sed script. Each cycle reads a line into the pattern space, runs the instructions that
// apply to it, and prints what is left.
import { encode } from '../bytes.ts';
import { CommandError } from '../errors.ts';
import { expandReplacement } from './escapes.ts';
import type { Line, LineWriter } from './lines.ts';
import type { Instruction, Substitution } from './script.ts';
import { Selector, type Position } from './selector.ts';

/** A script can loop. These limits are counts, so that it ends the same way on every machine. */
const LIMITS = { jumps: 1_000_000, characters: 2 ** 26 };
const LISTED = new Map(Object.entries({ '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' }));

export interface Surroundings {
  output: LineWriter;
  /** The `-n` option, which turns off the printing at the end of each cycle. */
  isQuiet: boolean;
  separator: string;
  readFile(name: string): string;
  writeLine(name: string, text: string): void;
}

/** How a command ends the cycle early, or else that it takes its branch. */
type Effect = 'jump' | 'print' | 'discard' | 'restart';

export class Editor {
  /** This is set once the script has quit. */
  exitCode?: number;
  readonly #script: Instruction[];
  readonly #lines: Line[];
  readonly #around: Surroundings;
  readonly #selector: Selector;
  readonly #appended: string[] = [];
  #number = 0;
  #space = '';
  #hold = '';
  #hasSubstituted = false;
  #jumps = 0;

  constructor(script: Instruction[], lines: Line[], surroundings: Surroundings) {
    this.#script = script;
    this.#lines = lines;
    this.#around = surroundings;
    this.#selector = new Selector(script);
  }

  run(): void {
    let ending: Effect | undefined;
    while (this.exitCode === undefined && (ending === 'restart' || !this.#position.isLast)) {
      if (ending !== 'restart') this.#space = this.#read();
      ending = this.#cycle();
      if (ending === 'print' && !this.#around.isQuiet) this.#print();
      this.#flushAppended();
    }
  }

  #cycle(): Effect {
    for (let index = 0; index < this.#script.length; index++) {
      const instruction = this.#script[index];
      if (!instruction) break;
      const applies = this.#selector.selects(instruction, this.#position);
      const skipsBlock = !applies && instruction.command === '{';
      const effect = applies ? this.#execute(instruction) : undefined;
      if (effect === 'jump' || effect === 'restart') this.#checkLimits();
      if (effect === 'jump' || skipsBlock) index = instruction.target ?? index;
      else if (effect) return effect;
    }
    return 'print';
  }

  #execute(instruction: Instruction): Effect | undefined {
    const { command, argument, substitution, translation } = instruction;
    const { output, separator, isQuiet, readFile, writeLine } = this.#around;
    const space = this.#space;
    const [firstLine = '', ...otherLines] = 'DP'.includes(command) ? space.split(separator) : [];

    switch (command) {
      case 's':
        if (substitution) this.#substitute(substitution);
        break;
      case 'y':
        this.#space = space.replace(
          /./gsu,
          (character) => translation?.get(character) ?? character,
        );
        break;
      case 'z':
        this.#space = '';
        break;

      case 'p':
        this.#print();
        break;
      case 'P':
        output.line(firstLine);
        break;
      case 'l':
        output.line(listed(space));
        break;
      case '=':
        output.text(`${this.#number}\n`);
        break;
      case 'F':
        output.line(this.#line?.file ?? '');
        break;
      case 'w':
        writeLine(argument, space);
        break;
      case 'i':
        output.text(argument);
        break;
      case 'a':
      case 'r':
        this.#appended.push(command === 'a' ? argument : readFile(argument));
        break;
      case 'c':
        // A whole range is changed into one copy of the text.
        if (!this.#selector.isInOpenRange(instruction)) output.text(argument);
        return 'discard';
      case 'd':
        return 'discard';
      case 'D':
        this.#space = otherLines.join(separator);
        return otherLines.length > 0 ? 'restart' : 'discard';

      case 'n':
      case 'N':
        if (this.#position.isLast) return 'print';
        if (command === 'n' && !isQuiet) this.#print();
        this.#flushAppended();
        this.#space = (command === 'N' ? space + separator : '') + this.#read();
        break;
      case 'g':
      case 'G':
        this.#space = (command === 'G' ? space + separator : '') + this.#hold;
        break;
      case 'h':
      case 'H':
        this.#hold = (command === 'H' ? this.#hold + separator : '') + space;
        break;
      case 'x':
        [this.#space, this.#hold] = [this.#hold, space];
        break;

      case 'b':
        return 'jump';
      case 't':
      case 'T': {
        const jumps = this.#hasSubstituted === (command === 't');
        this.#hasSubstituted = false;
        return jumps ? 'jump' : undefined;
      }
      case 'q':
      case 'Q':
        this.exitCode = Number(argument);
        return command === 'q' ? 'print' : 'discard';
    }
    return undefined;
  }

  #substitute(substitution: Substitution): void {
    const { replacement, occurrence, isGlobal, prints } = substitution;
    let [result, copied, count] = ['', 0, 0];
    for (const match of this.#selector.matcherFor(substitution).matches(this.#space)) {
      if (++count < occurrence) continue;
      result += this.#space.slice(copied, match.start) + expandReplacement(replacement, match);
      copied = match.end;
      if (!isGlobal) break;
    }
    if (count < occurrence) return;
    this.#space = result + this.#space.slice(copied);
    this.#hasSubstituted = true;
    if (prints) this.#print();
  }

  get #line(): Line | undefined {
    return this.#lines[this.#number - 1];
  }

  get #position(): Position {
    return { number: this.#number, isLast: this.#number === this.#lines.length, text: this.#space };
  }

  #read(): string {
    this.#hasSubstituted = false;
    this.#jumps = 0;
    return this.#lines[this.#number++]?.text ?? '';
  }

  #print(): void {
    this.#around.output.line(this.#space, this.#line?.isTerminated);
  }

  #flushAppended(): void {
    for (const text of this.#appended.splice(0)) this.#around.output.text(text);
  }

  #checkLimits(): void {
    const size = this.#space.length + this.#hold.length;
    if (++this.#jumps <= LIMITS.jumps && size <= LIMITS.characters) return;
    throw new CommandError('the sandbox stopped this loop at one of its own limits', 2);
  }
}

/** Shows a line as `l` does, with each unusual byte as an escape and a `$` at the end. */
function listed(text: string): string {
  const bytes = [...encode(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    const octal = `\\${byte.toString(8).padStart(3, '0')}`;
    return LISTED.get(character) ?? (/[ -~]/.test(character) ? character : octal);
  });
  // The real one also wraps at 70 columns, and never inside an escape.
  const rows = [''];
  for (const byte of bytes) {
    const row = rows.pop() ?? '';
    rows.push(...(row.length + byte.length < 70 ? [row + byte] : [`${row}\\`, byte]));
  }
  return `${rows.join('\n')}$`;
}
