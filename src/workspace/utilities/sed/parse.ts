// Reads a sed script as GNU sed does. The result is a flat list of instructions, in which a block
// is a `{` that knows where its `}` is.
import { CommandError, notModelled } from '../errors.ts';
import { BRACKETS, PatternError } from '../regex/brackets.ts';
import { Matcher } from '../regex/matcher.ts';
import { translatePosix } from '../regex/posix.ts';
import { unescapePattern, unescapeText } from './escapes.ts';
import type { Address, Instruction, Pattern, Substitution } from './script.ts';

export function parseScript(script: string, options: { extended: boolean }): Instruction[] {
  const instructions = new Parser(script, options.extended).instructions();
  for (const branch of instructions.filter(({ command }) => 'btT'.includes(command))) {
    const label = branch.argument;
    branch.target = label
      ? instructions.findIndex(({ command, argument }) => command === ':' && argument === label)
      : instructions.length;
    if (branch.target < 0) throw new CommandError(`can't find label for jump to \`${label}'`, 1);
  }
  return instructions;
}

class Parser {
  readonly #script: string;
  readonly #extended: boolean;
  #position = 0;

  constructor(script: string, extended: boolean) {
    this.#script = script;
    this.#extended = extended;
  }

  instructions(): Instruction[] {
    const instructions: Instruction[] = [];
    const openBlocks: Instruction[] = [];
    for (this.#skipBetweenCommands(); this.#next; this.#skipBetweenCommands()) {
      const instruction = this.#instruction();
      if (instruction.command === '{') openBlocks.push(instruction);
      if (instruction.command === '}')
        (openBlocks.pop() ?? this.#fail("unexpected `}'")).target = instructions.length;
      instructions.push(instruction);
    }
    if (openBlocks.length > 0) this.#fail("unmatched `{'", 0);
    return instructions;
  }

  #instruction(): Instruction {
    const from = this.#address();
    const to =
      from && this.#take(/\s*,\s*/y)
        ? (this.#address() ?? this.#fail("unexpected `,'"))
        : undefined;
    const isNegated = this.#take(/[ \t]*!?[ \t]*/y).includes('!');
    const command = this.#take(/[^\n]/y) || this.#fail('missing command');
    if (from?.kind === 'line' && from.number + from.step === 0 && to?.kind !== 'pattern')
      this.#fail('invalid usage of line address 0');

    const instruction = { command, from, to, isNegated, argument: '', ...this.#operands(command) };
    if (!'{:aicrw'.includes(command)) {
      this.#take(/[ \t]*/y);
      if (this.#take(/[^\n;}#]/y)) this.#fail('extra characters after command');
    }
    return instruction;
  }

  #operands(command: string): Partial<Instruction> {
    if ('{}=dDFgGhHlnNpPxz'.includes(command)) return {};
    if ('aic'.includes(command)) return { argument: this.#text() };
    if (':btT'.includes(command)) return { argument: this.#take(/[ \t]*[^\s;}]*/y).trim() };
    if ('rw'.includes(command)) return { argument: this.#take(/.*/y).trimStart() };
    if ('qQ'.includes(command)) return { argument: this.#take(/[ \t]*\d*/y).trim() };
    if (command === 's') return { substitution: this.#substitution() };
    if (command === 'y') return { translation: this.#translation() };
    if ('eRW'.includes(command)) throw notModelled(`the command '${command}'`);
    return this.#fail(`unknown command: \`${command}'`);
  }

  #address(): Address | undefined {
    if (this.#take(/\$/y)) return { kind: 'last' };
    if (this.#take(/\+(?=\d)/y)) return { kind: 'following', count: Number(this.#take(/\d+/y)) };
    const [number, step = 0] = this.#take(/\d+(~\d+)?/y).match(/\d+/g) ?? [];
    if (number) return { kind: 'line', number: Number(number), step: Number(step) };

    const delimiter = this.#take(/\/|\\./y).at(-1);
    if (!delimiter) return undefined;
    const pattern = this.#upTo(delimiter, 'unterminated address regex', { isPattern: true });
    return { kind: 'pattern', ...this.#compile(pattern, this.#take(/[IM]*/y)) };
  }

  /** The text of `a`, `i` or `c`. It may start on the same line, where a backslash keeps spaces. */
  #text(): string {
    const start = this.#take(/[ \t]*(\\\n?)?/y);
    const text = this.#take(/(\\.|[^\\\n])*/sy);
    if (!text && !start.includes('\\')) this.#fail("expected \\ after `a', `c' or `i'");
    return text || start.endsWith('\n') ? `${unescapeText(text)}\n` : '';
  }

  #substitution(): Substitution {
    const unterminated = "unterminated `s' command";
    const delimiter = this.#take(/./y) || this.#fail(unterminated);
    const pattern = this.#upTo(delimiter, unterminated, { isPattern: true });
    const replacement = this.#upTo(delimiter, unterminated);
    const flags = this.#take(/[gpiImM\d ]*/y);
    if (/[ew]/.test(this.#next)) throw notModelled(`the flag '${this.#next}' of 's'`);
    if (this.#take(/[^\s;}#]/y)) this.#fail("unknown option to `s'");

    const { matcher } = this.#compile(pattern, flags);
    for (const [reference, group = 0] of replacement.matchAll(/\\(\d)|\\./gs)) {
      if (matcher && Number(group) > matcher.groupCount)
        this.#fail(`invalid reference ${reference} on \`s' command's RHS`);
    }
    const occurrence = Number(/\d+/.exec(flags)?.[0] ?? 1);
    return { matcher, replacement, occurrence, isGlobal: /g/.test(flags), prints: /p/.test(flags) };
  }

  #translation(): Map<string, string> {
    const delimiter = this.#take(/./y);
    const characters = () => [...unescapeText(this.#upTo(delimiter, "unterminated `y' command"))];
    const [from, to] = [characters(), characters()];
    if (from.length !== to.length) this.#fail("strings for `y' command are different lengths");
    return new Map(from.map((character, index) => [character, to[index] ?? character]));
  }

  /** Takes the text up to a delimiter. One that is escaped, or is in a pattern's `[]`, is text. */
  #upTo(delimiter: string, unterminated: string, { isPattern = false } = {}): string {
    const piece = new RegExp(`${isPattern ? `${BRACKETS.source}|` : ''}\\\\[^]|[^\\n]`, 'uy');
    let text = '';
    for (let next = this.#take(piece); next !== delimiter; next = this.#take(piece)) {
      if (!next || (isPattern && next === '[')) this.#fail(unterminated, this.#script.length);
      text += next === `\\${delimiter}` && delimiter !== '&' ? delimiter : next;
    }
    return text;
  }

  #compile(pattern: string, flags: string): Pattern {
    if (!pattern) return {};
    try {
      const source = translatePosix(unescapePattern(pattern), { extended: this.#extended });
      return {
        matcher: new Matcher(source, { ignoreCase: /i/i.test(flags), multiline: /m/i.test(flags) }),
      };
    } catch (error) {
      if (error instanceof PatternError) this.#fail(error.message);
      throw error;
    }
  }

  #skipBetweenCommands(): void {
    this.#take(/([\s;]|#.*)*/y);
  }

  get #next(): string {
    return this.#script.charAt(this.#position);
  }

  /** Consumes and returns what a sticky expression matches here, which may be nothing. */
  #take(expression: RegExp): string {
    expression.lastIndex = this.#position;
    const text = expression.exec(this.#script)?.[0] ?? '';
    this.#position += text.length;
    return text;
  }

  #fail(message: string, position = this.#position): never {
    throw new CommandError(`-e expression #1, char ${position}: ${message}`, 1);
  }
}
