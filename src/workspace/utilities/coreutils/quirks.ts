// Where these builds differ from GNU's in a way that would mislead.
import { resolve } from 'pathe';
import { readArguments } from '../../../shell-syntax/arguments.ts';
import { notModelled } from '../errors.ts';
import type { UtilityCall } from '../utility.ts';

/** `tail -f` would never end, `sort` needs threads for these, and `mkdir` would ignore the mode. */
const UNMODELLED_OPTIONS: Record<string, RegExp> = {
  mkdir: /^(-m|--mode)$/,
  tail: /^(-[fF]|--follow)$/,
  sort: /^(-[cCm]|--check|--merge)$/,
};
const TAKES_VALUE = /^-[kntoS]$/;

const parse = (args: string[]) =>
  readArguments(args, { valueKind: (flag) => (TAKES_VALUE.test(flag) ? 'required' : 'none') });

export function refuseUnmodelled({ name, args }: UtilityCall): void {
  const option = parse(args).options.find(({ flag }) => UNMODELLED_OPTIONS[name]?.test(flag));
  if (option) throw notModelled(`the option '${option.flag}'`);
}

/** Some errors name neither the file nor the command, as in "Not a directory (os error 54)". */
export function mendErrors(errors: string, { name, args, cwd, workspace }: UtilityCall): string {
  const sources = args.filter((arg) => !arg.startsWith('-'));
  const target = sources.pop();
  const missing = sources.filter((source) => !workspace.files.lstat(resolve(cwd, source)));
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
