import { CommandError } from '../errors.ts';
import type { Matcher } from '../regex/matcher.ts';
import type { Address, Instruction, Pattern } from './script.ts';

/** Where sed is in its input. */
export interface Position {
  number: number;
  isLast: boolean;
  /** The pattern space, which is the line as the script has left it so far. */
  text: string;
}

/** Decides which lines an instruction applies to, and so remembers which ranges are open. */
export class Selector {
  /** The line on which each open range began. */
  readonly #openRanges = new Map<Instruction, number>();
  #lastMatcher?: Matcher;

  constructor(script: Instruction[]) {
    // A range such as `0,/x/` is open before the first line, so that it can end on that line.
    for (const instruction of script) {
      const { from, to } = instruction;
      if (to && from?.kind === 'line' && from.number === 0) this.#openRanges.set(instruction, 0);
    }
  }

  selects(instruction: Instruction, position: Position): boolean {
    return this.#isAddressed(instruction, position) !== instruction.isNegated;
  }

  isInOpenRange(instruction: Instruction): boolean {
    return this.#openRanges.has(instruction);
  }

  matcherFor({ matcher = this.#lastMatcher }: Pattern): Matcher {
    if (!matcher) throw new CommandError('no previous regular expression', 1);
    return (this.#lastMatcher = matcher);
  }

  #isAddressed(instruction: Instruction, position: Position): boolean {
    const { from, to } = instruction;
    if (!from) return true;
    if (!to) return this.#matches(from, position);

    const start = this.#openRanges.get(instruction) ?? position.number;
    const wasOpen = this.#openRanges.delete(instruction);
    if (!wasOpen && !this.#matches(from, position)) return false;

    if (to.kind === 'pattern' || to.kind === 'last') {
      // The pattern that ends a range is not looked for on the line that starts it.
      const mayEnd = wasOpen || to.kind === 'last';
      if (!mayEnd || !this.#matches(to, position)) this.#openRanges.set(instruction, start);
      return true;
    }
    const end = to.kind === 'line' ? to.number : start + to.count;
    if (position.number < end) this.#openRanges.set(instruction, start);
    return !wasOpen || position.number <= end;
  }

  #matches(address: Address, { number, isLast, text }: Position): boolean {
    if (address.kind === 'pattern') return this.matcherFor(address).test(text);
    if (address.kind !== 'line') return address.kind === 'last' && isLast;
    if (address.step === 0) return number === address.number;
    return number >= address.number && (number - address.number) % address.step === 0;
  }
}
