// GNU diff. A library finds the changed lines, and this file decides which files to compare.
import { basename, resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { readOptions, type Options } from '../../../shell-syntax/options.ts';
import { CommandError, notModelled, OPTION_ERRORS, wholeNumber } from '../errors.ts';
import { childOf, isDirectory, readInput, requireInput } from '../input.ts';
import { anyGlob } from '../regex/glob.ts';
import type { Utility, UtilityCall } from '../utility.ts';
import { hunksBetween, plainFormat, unifiedFormat } from './formats.ts';

const OPTIONS = {
  unified: '-u --unified[=3] -U=',
  brief: '-q --brief',
  reportSame: '-s --report-identical-files',
  recursive: '-r --recursive',
  absentAsEmpty: '-N --new-file',
  asText: '-a --text',
  exclude: '-x= --exclude=',
  labels: '-L= --label=',
  ignoreCase: '-i --ignore-case',
  ignoreAllSpace: '-w --ignore-all-space',
  ignoreSpaceChange: '-b --ignore-space-change',
  ignoreTrailingSpace: '-Z --ignore-trailing-space',
  ignoreCarriageReturn: '--strip-trailing-cr',
  colour: '--color[=auto]',
};
type Name = keyof typeof OPTIONS;

/** What each option removes from a line before it is compared. */
const IGNORED: [Name, (line: string) => string][] = [
  ['ignoreCase', (line) => line.toLowerCase()],
  ['ignoreAllSpace', (line) => line.replace(/\s/g, '')],
  ['ignoreSpaceChange', (line) => line.trimEnd().replace(/\s+/g, ' ')],
  ['ignoreTrailingSpace', (line) => line.trimEnd()],
  ['ignoreCarriageReturn', (line) => line.replace(/\r\n$/, '\n')],
];

export const diff: Utility = (call) => {
  const options = readOptions(call.args, OPTIONS, OPTION_ERRORS);
  if (options.value('colour') === 'always') throw notModelled('colour');
  const [left, right, extra] = allOperands(options);
  if (left === undefined || right === undefined || extra !== undefined)
    throw new CommandError('two files or directories are needed', 2);

  const differ = new Differ(call, options);
  const [leftIsDirectory, rightIsDirectory] = [left, right].map((name) => isDirectory(call, name));
  // `-N` takes a missing file or directory for an empty one, but not two of them.
  const standsInAsEmpty = (name: string) =>
    options.has('absentAsEmpty') && !isDirectory(call, name) && readInput(call, name).problem;
  if (standsInAsEmpty(left) && standsInAsEmpty(right)) requireInput(call, left);
  const comparesDirectories = leftIsDirectory
    ? rightIsDirectory || standsInAsEmpty(right)
    : rightIsDirectory && standsInAsEmpty(left);
  if (comparesDirectories) differ.directories(left, right);
  else {
    differ.files(
      leftIsDirectory ? childOf(left, basename(right)) : left,
      rightIsDirectory ? childOf(right, basename(left)) : right,
    );
  }
  return differ.hasFoundDifference ? 1 : 0;
};

class Differ {
  hasFoundDifference = false;
  readonly #call: UtilityCall;
  readonly #options: Options<Name>;

  constructor(call: UtilityCall, options: Options<Name>) {
    this.#call = call;
    this.#options = options;
  }

  directories(left: string, right: string): void {
    const { has, values } = this.#options;
    const isExcluded = anyGlob(values('exclude'));
    const [inLeft, inRight] = [this.#entries(left), this.#entries(right)];

    for (const entry of [...new Set([...inLeft, ...inRight])].sort()) {
      if (isExcluded(entry)) continue;
      const [a, b] = [childOf(left, entry), childOf(right, entry)];
      const present = [
        ...(inLeft.includes(entry) ? [a] : []),
        ...(inRight.includes(entry) ? [b] : []),
      ];
      const directories = present.filter((name) => isDirectory(this.#call, name));

      if (present.length === 1 && !has('absentAsEmpty')) {
        this.#reportDifference([`Only in ${present[0] === a ? left : right}: ${entry}`]);
      } else if (directories.length === 0) {
        this.files(a, b, [['diff', ...this.#typedOptions(), a, b].join(' ')]);
      } else if (directories.length < present.length) {
        const kind = (name: string) => (directories.includes(name) ? 'directory' : 'regular file');
        this.#reportDifference([`File ${a} is a ${kind(a)} while file ${b} is a ${kind(b)}`]);
      } else if (has('recursive')) {
        this.directories(a, b);
      } else {
        this.#print([`Common subdirectories: ${a} and ${b}`]);
      }
    }
  }

  files(left: string, right: string, heading: string[] = []): void {
    const { has, value, values } = this.#options;
    const [before, after] = [this.#read(left), this.#read(right)];
    const [leftLabel, rightLabel] = values('labels');
    const pair = `${leftLabel ?? left} and ${rightLabel ?? right}`;

    const steps = IGNORED.filter(([name]) => has(name)).map(([, step]) => step);
    const normalise = (line: string) => steps.reduce((text, step) => step(text), line);
    const isBinary = !has('asText') && (before + after).includes('\0');
    if (before !== after && (isBinary || (has('brief') && steps.length === 0)))
      return this.#reportDifference([`${has('brief') ? 'Files' : 'Binary files'} ${pair} differ`]);

    const context = has('unified') ? (wholeNumber(value('unified') || undefined) ?? 3) : 0;
    const hunks = hunksBetween(before, after, { context, normalise });
    if (hunks.length === 0)
      return this.#print(has('reportSame') ? [`Files ${pair} are identical`] : []);
    if (has('brief')) return this.#reportDifference([`Files ${pair} differ`]);
    if (!has('unified')) return this.#reportDifference([...heading, ...hunks.flatMap(plainFormat)]);
    this.#reportDifference([
      ...heading,
      `--- ${leftLabel ?? this.#withTime(left)}`,
      `+++ ${rightLabel ?? this.#withTime(right)}`,
      ...hunks.flatMap(unifiedFormat),
    ]);
  }

  #read(name: string): string {
    if (this.#options.has('absentAsEmpty')) return readInput(this.#call, name).text ?? '';
    return requireInput(this.#call, name);
  }

  #entries(name: string): string[] {
    const { cwd, workspace } = this.#call;
    return isDirectory(this.#call, name) ? workspace.files.list(resolve(cwd, name)) : [];
  }

  #typedOptions(): string[] {
    const operands = allOperands(this.#options);
    return this.#call.args.filter((arg) => !operands.includes(arg));
  }

  #withTime(name: string): string {
    const { cwd, workspace } = this.#call;
    const time = new Date(workspace.files.stat(resolve(cwd, name))?.mtime ?? 0).toISOString();
    return `${name}\t${time.replace('T', ' ').replace('Z', '000000 +0000')}`;
  }

  #reportDifference(lines: string[]): void {
    this.hasFoundDifference = true;
    this.#print(lines);
  }

  #print(lines: string[]): void {
    this.#call.printer.write('stdout', lines.map((line) => `${line}\n`).join(''));
  }
}
