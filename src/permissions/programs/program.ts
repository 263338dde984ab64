// What the engine can know about a program. Every field is optional, and a program that is not in
// the table at all simply needs an allow rule. table.ts has the table itself.
import { readArguments } from '../../shell-syntax/arguments.ts';
import type { Obstacle } from '../obstacle.ts';

export interface Program {
  /** Whether it only reads when it is given these arguments, and so runs without a rule. */
  isReadOnly?(args: string[]): boolean;
  /**
   * Whether it stays read-only with an unquoted `*`. Most programs do not, because the shell could
   * expand that to a file whose name looks like an option.
   */
  takesGlobs?: boolean;
  /** Whether `acceptEdits` approves it when it is given these arguments. */
  isSimpleEdit?(args: string[]): boolean;
  /** The files that its arguments name. Path rules apply to the files listed here. */
  files?(args: string[]): NamedFile[];
  /** The arguments that guessed-reads.ts may take for files. Without `files`, the default is all. */
  suspectArguments?(args: string[]): string[];
  /** The files that it would create if its destination were a directory. */
  copies?(args: string[]): string[];
  /** What, if anything, keeps a rule with a star from allowing it. */
  obstacle?(args: string[], hasGlob: boolean): Obstacle | undefined;
  wrapper?: Wrapper;
  /** Whether it runs the script that follows `-c`. */
  isShell?: boolean;
  /** For an interpreter, whether this argument says that code follows, as `-c` does for Python. */
  announcesCode?(arg: string): boolean;
}

export type ProgramTable = Record<string, Program>;

/**
 * What a command does to a file, which decides the rules that apply to it.
 * - `read`, as by `cat`, is judged by Read rules, and `write` and `remove` by Edit rules.
 * - `edit`, as by `sed -i`, is judged by Edit rules, and a Read denial stops it too.
 * - `copy`, the source of `cp`, needs the same approval as a write, but only a Read denial stops it.
 */
export type FileUse = 'read' | 'write' | 'edit' | 'copy' | 'remove';

export interface NamedFile {
  path: string;
  use: FileUse;
}

/** The checks that may look inside a wrapper, from the most trusting to the most suspicious. */
export const CHECKS = ['read-only', 'allow', 'paths', 'deny'] as const;

export type Check = (typeof CHECKS)[number];

/** A program that runs the command that follows it, as in `timeout 5 pytest`. */
export interface Wrapper {
  /** The first of `CHECKS` that looks inside it. All the later ones do too. */
  seenThroughBy: Check;
  /** Its own options that take a value, separated by spaces. */
  valued?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
  /** With a first argument like this, nothing looks inside it. */
  unless?: RegExp;
}

export const always = () => true;

export const none = () => [];

/** The program is read-only only if its arguments, joined by spaces, match. */
export const onlyAs = (form: RegExp): Program => ({
  isReadOnly: (args) => form.test(args.join(' ')),
});

export const wordsIn = (list = '') => list.split(/\s+/).filter(Boolean);

/** Gives several programs, separated by spaces, the same entry. */
export function each(names: string, program: Program): ProgramTable {
  return Object.fromEntries(wordsIn(names).map((name) => [name, program]));
}

export const usedTo = (use: FileUse, paths: string[]): NamedFile[] =>
  paths.map((path) => ({ path, use }));

/** Splits arguments as Claude Code does, taking `-la` as one word. `valued` options take the next. */
export function splitArguments(args: string[], valued = '', optionsFirst = false) {
  const takesValue = wordsIn(valued);
  const { options, operands, afterDashes } = readArguments(args, {
    valueKind: (flag) => (takesValue.includes(flag) ? 'required' : 'none'),
    wholeWords: true,
    optionsFirst,
  });
  return { options, operands: [...operands, ...(afterDashes ?? [])] };
}

/** The arguments that are not options. A lone dash stands for standard input, so it is left out. */
export function operandsOf(args: string[], valued?: string): string[] {
  return splitArguments(args, valued).operands.filter((operand) => operand !== '-');
}
