// just-bash's `grep -r` skips hidden files and drops the `./` from names, and GNU grep does
// neither. So this command finds the files itself, and hands the list to just-bash's grep.
import { defineCommand, type Command } from 'just-bash/browser';
import { resolve } from 'pathe';
import { allOperands, readArguments, type Option } from '../../shell-syntax/arguments.ts';
import type { Files } from '../files.ts';

/** grep prints file names only if it is given two files or more, so an empty one is added. */
const PADDING = '/dev/null';
const TAKES_VALUE = /^(-[efABCm]|--(regexp|include|exclude|exclude-dir))$/;
/** The options that this command carries out itself, and so does not pass on. */
const HANDLED_HERE = /^(-[rRHI]|--(recursive|(in|ex)clude.*))$/;

export function recursiveGrep(files: Files): Command {
  return defineCommand('grep', async (args, { cwd, origCommand }) => {
    if (!origCommand) throw new Error('This command is not built in.');
    const parsed = readArguments(args, {
      valueKind: (flag) => (TAKES_VALUE.test(flag) ? 'required' : 'none'),
    });
    const { options } = parsed;
    const has = (...flags: string[]) => options.some(({ flag }) => flags.includes(flag));
    const recursive = has('-r', '-R', '--recursive');
    if (!recursive && !has('-H')) return origCommand(args);

    const operands = allOperands(parsed);
    const pattern = has('-e', '-f', '--regexp') ? [] : operands.splice(0, 1);
    const targets = operands.length > 0 ? operands : [''];
    const names = recursive ? targets.flatMap(fileFinder(files, cwd, options)) : targets;
    const passedOn = options.filter(({ flag }) => !HANDLED_HERE.test(flag)).flatMap(spell);
    const search = [...passedOn, '--', ...pattern, ...names];

    const oneFile = operands.length === 1 && names[0] === operands[0] && !has('-H');
    if (oneFile) return origCommand(search);
    const result = await origCommand([...search, PADDING]);
    // With -c or -L, the padding gets a line of its own in the output.
    return { ...result, stdout: result.stdout.replace(/^(\/dev\/null.*|0(?=\n$))\n/m, '') };
  });
}

function spell({ flag, value }: Option): string[] {
  if (value === undefined) return [flag];
  return flag.startsWith('--') ? [`${flag}=${value}`] : [flag, value];
}

/** Returns a function that lists the text files to search under one of grep's operands. */
function fileFinder(files: Files, cwd: string, options: Option[]): (name: string) => string[] {
  const included = namePattern(options, '--include');
  const excluded = namePattern(options, '--exclude');
  const excludedDirectory = namePattern(options, '--exclude-dir');

  return function filesUnder(name): string[] {
    const path = resolve(cwd, name);
    if (files.stat(path)?.kind !== 'directory') return [name];
    return files.list(path).flatMap((entry) => {
      const child = name === '' ? entry : `${name.replace(/\/$/, '')}/${entry}`;
      const kind = files.lstat(resolve(cwd, child))?.kind;
      if (kind === 'directory') return excludedDirectory?.test(entry) ? [] : filesUnder(child);
      const wanted = kind === 'file' && (included?.test(entry) ?? true) && !excluded?.test(entry);
      return wanted && !files.read(resolve(cwd, child)).includes(0) ? child : [];
    });
  };
}

/** Matches a name that fits any glob given with `flag`. Undefined if the flag was not given. */
function namePattern(options: Option[], flag: string): RegExp | undefined {
  const sources = options
    .filter((option) => option.flag === flag)
    .map(({ value = '' }) =>
      value
        .replace(/[^\w*?]/g, '\\$&')
        .replaceAll('?', '.')
        .replace(/\*+/g, '.*'),
    );
  return sources.length > 0 ? new RegExp(`^(${sources.join('|')})$`) : undefined;
}
