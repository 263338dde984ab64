// Where these builds differ from GNU's in a way that would mislead.
import { resolve } from 'pathe';
import { allOperands, readArguments } from '../../../shell-syntax/arguments.ts';
import { notModelled } from '../errors.ts';
import { isDirectory } from '../input.ts';
import type { UtilityCall } from '../utility.ts';

/** `tail -f` would never end, `sort` needs threads for these, and `mkdir` would ignore the mode. */
const UNMODELLED_OPTIONS: Record<string, RegExp> = {
  mkdir: /^(-m|--mode)$/,
  tail: /^(-[fF]|--follow)$/,
  sort: /^(-[cCm]|--check|--merge)$/,
};
/** The options of these commands whose value could be taken for more options. */
const TAKES_VALUE: Record<string, RegExp> = { sort: /^-[kotST]$/, tail: /^-[cn]$/, mv: /^-[tS]$/ };

const parse = ({ name, args }: UtilityCall) =>
  readArguments(args, {
    valueKind: (flag) => (TAKES_VALUE[name]?.test(flag) ? 'required' : 'none'),
  });

export function refuseUnmodelled(call: UtilityCall): void {
  const option = parse(call).options.find(({ flag }) => UNMODELLED_OPTIONS[call.name]?.test(flag));
  if (option) throw notModelled(`the option '${option.flag}'`);
}

/**
 * The argument lists to run the program with, one after another. There is usually one. But mv stops
 * at a missing file, and cat delays its errors and exits with their number. So if a file is
 * missing, these two run once for each file.
 */
export function separateRuns(call: UtilityCall): string[][] {
  const { name, args } = call;
  const { options, ...others } = parse(call);
  const operands = allOperands(others);
  const flags = options.map(({ flag }) => flag);
  const target = name === 'mv' ? operands.splice(-1) : [];
  // If the target were no directory, each run would rename a file onto the one before it.
  const movesIntoDirectory =
    name === 'mv' && isDirectory(call, target[0] ?? '') && options.every(({ value }) => !value);
  const canSeparate = movesIntoDirectory || (name === 'cat' && flags.length === 0);
  if (!canSeparate || operands.every((operand) => exists(call, operand))) return [args];
  return operands.map((operand) => [...flags, '--', operand, ...target]);
}

const exists = ({ cwd, workspace }: UtilityCall, name: string) =>
  workspace.files.lstat(resolve(cwd, name)) !== undefined;

/** Some errors name neither the file nor the command, as in "Not a directory (os error 54)". */
export function mendErrors(errors: string, call: UtilityCall): string {
  const { name, args } = call;
  const sources = args.filter((arg) => !arg.startsWith('-'));
  const target = sources.pop();
  const missing = sources.filter((source) => !exists(call, source));
  const action = () => {
    if (missing.length > 0) return `cannot stat '${missing.shift()}'`;
    if (name === 'cp') return `cannot create regular file '${target}'`;
    return `cannot move '${sources[0]}' to '${target}'`;
  };
  return errors
    .replace(/^(cp|mv): (?=[\w ]+ \(os error)/gm, () => `${name}: ${action()}: `)
    .replace(/^Error: (.*?):/, `${name}: '$1':`)
    .replace(/^Error:/, `${name}:`)
    .replace("error writing 'standard output': Is a", 'error reading: Is a')
    .replace(/ \(os error \d+\)/g, '');
}
