import { defineCommand, type Command } from 'just-bash/browser';
import { basename, resolve } from 'pathe';
import type { Files } from '../files.ts';

/** A second, empty file makes grep print names, as it does when it recurses. */
const PADDING = '/dev/null';
const TAKES_VALUE = /^(-[efABCm]|--(regexp|include|exclude|exclude-dir))$/;

function readArguments(args: string[]) {
  const options: string[] = [];
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    if (arg === '--') return { options, operands: [...operands, ...args.slice(index + 1)] };
    if (!/^-./.test(arg)) operands.push(arg);
    else if (!TAKES_VALUE.test(arg)) options.push(arg);
    else if (arg.startsWith('--')) options.push(`${arg}=${args[++index]}`);
    else options.push(arg, args[++index] ?? '');
  }
  return { options, operands };
}

function namePattern(options: string[], option: string): RegExp | undefined {
  const globs = options
    .filter((it) => it.startsWith(`${option}=`))
    .map((it) => it.slice(option.length + 1));
  const source = globs.map((glob) =>
    glob
      .replace(/[^\w*?]/g, '\\$&')
      .replaceAll('?', '.')
      .replace(/\*+/g, '.*'),
  );
  return globs.length > 0 ? new RegExp(`^(${source.join('|')})$`) : undefined;
}

/** just-bash's `grep -r` passes over hidden files and drops `./`. GNU's does neither. */
export function recursiveGrep(files: Files): Command {
  return defineCommand('grep', async (args, { cwd, origCommand }) => {
    if (!origCommand) throw new Error('This command is not built in.');
    const { options, operands } = readArguments(args);
    const isFlags = (option: string, index: number) =>
      /^-[a-zA-Z]+$/.test(option) && !TAKES_VALUE.test(options[index - 1] ?? '');
    const has = (letters: RegExp) =>
      options.some((option, index) => isFlags(option, index) && letters.test(option));
    const recursive = has(/[rR]/) || options.includes('--recursive');
    if (!recursive && !has(/H/)) return origCommand(args);

    const [included, excluded, skipped] = ['--include', '--exclude', '--exclude-dir'].map((it) =>
      namePattern(options, it),
    );
    function expand(name: string): string[] {
      const path = resolve(cwd, name);
      if (!recursive || files.stat(path)?.kind !== 'directory') return [name];
      return files.list(path).flatMap((entry) => {
        const child = name === '' ? entry : `${name.replace(/\/$/, '')}/${entry}`;
        const kind = files.lstat(resolve(cwd, child))?.kind;
        if (kind === 'directory') return skipped?.test(entry) ? [] : expand(child);
        const wanted = (included?.test(basename(child)) ?? true) && !excluded?.test(entry);
        return kind === 'file' && wanted && !files.read(resolve(cwd, child)).includes(0)
          ? child
          : [];
      });
    }

    const pattern = options.some((option) => /^(-[ef]$|--regexp)/.test(option))
      ? []
      : operands.splice(0, 1);
    const names = (operands.length > 0 ? operands : ['']).flatMap(expand);
    const kept = options
      .map((option, index) => (isFlags(option, index) ? option.replace(/[rRHI]/g, '') : option))
      .filter((option) => !/^(-|--recursive|--(in|ex)clude.*)$/.test(option));
    const oneFile = operands.length === 1 && names[0] === operands[0] && !has(/H/);
    const result = await origCommand([
      ...kept,
      '--',
      ...pattern,
      ...names,
      ...(oneFile ? [] : [PADDING]),
    ]);
    return {
      ...result,
      stdout: result.stdout.replace(/^(\/dev\/null.*|0(?=\n$))\n/m, (line) =>
        oneFile ? line : '',
      ),
    };
  });
}
