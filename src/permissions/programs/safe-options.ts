// Some programs are read-only only with options that are known to be safe: `sort -r` is, and
// `sort -o out.txt` is not. An option that is not listed makes the command ask, even a harmless one.
import { readArguments, type Option, type ValueKind } from '../../shell-syntax/arguments.ts';
import { wordsIn } from './program.ts';

/** Each list is separated by spaces. In a list, `-abc` stands for `-a -b -c`. */
export interface SafeOptions {
  /** The options that take no value. */
  flags?: string;
  /** The options that take a whole number. */
  numbers?: string;
  /** The options that take any text. */
  texts?: string;
  /** Other options that are safe exactly as written, such as grep's `-A3`. */
  also?: RegExp;
  /** Whether the operands are safe. Without this, any are. */
  operands?(operands: string[], options: Option[]): boolean;
}

/** Text that a shell might expand. It makes the command ask even if it is quoted, as in `'a$'`. */
const MIGHT_EXPAND = /[$`\n]|^(?=.*\{).*(,|\.\.)/;

export const mightExpand = (arg: string) => MIGHT_EXPAND.test(arg);

function flagsIn(list?: string): Set<string> {
  const spelledOut = (word: string) =>
    word.startsWith('--') ? word : [...word.slice(1)].map((letter) => `-${letter}`);
  return new Set(wordsIn(list).flatMap(spelledOut));
}

/** Makes a test of whether a command's arguments use only these options. */
export function usesOnly(safe: SafeOptions): (args: string[]) => boolean {
  const flags = flagsIn(safe.flags);
  const numbers = flagsIn(safe.numbers);
  const texts = flagsIn(safe.texts);
  const valueKind = (flag: string): ValueKind =>
    numbers.has(flag) || texts.has(flag) ? 'required' : 'none';

  function isSafe({ flag, value, attached }: Option): boolean {
    if (safe.also?.test(attached ? `${flag}=${value}` : flag)) return true;
    // Letters may be run together, as in `-rn`, but only if none of them takes a value. So
    // `sort -k2` asks, and `sort -k 2` does not.
    if (value === undefined) return [...flagsIn(flag)].every((each) => flags.has(each));
    if (numbers.has(flag)) return /^\d+$/.test(value);
    return texts.has(flag) && !value.startsWith('-');
  }

  return (args) => {
    const { options, operands, afterDashes } = readArguments(args, { valueKind, wholeWords: true });
    const areOperandsSafe = safe.operands?.([...operands, ...(afterDashes ?? [])], options) ?? true;
    return !args.some(mightExpand) && options.every(isSafe) && areOperandsSafe;
  };
}
