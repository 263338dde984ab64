import { readArguments } from '../../shell-syntax/arguments.ts';

/** The files that a command names, for the programs whose arguments are understood. */
export interface Operands {
  reads: string[];
  writes: string[];
}

const READERS =
  /^(ls|cat|head|tail|wc|diff|cmp|comm|stat|du|file|cut|paste|column|nl|tac|rev|fold|od|hexdump|strings|sort|uniq|base64|md5sum|sha1sum|sha256sum|tree)$/;
/** These programs take a pattern or a script as their first operand, unless an option gives it. */
const TAKES_PATTERN_FIRST = /^([ef]?grep|rg|sed|awk|jq)$/;
const WRITERS = /^(mkdir|touch|rm|rmdir|mv|tee)$/;

/** The options that take a value, by program. The value must not be mistaken for a file name. */
const TAKES_VALUE: Record<string, RegExp> = {
  head: /^-[nc]$/,
  tail: /^-[nc]$/,
  cut: /^-[dfcb]$/,
  paste: /^-d$/,
  sort: /^-[tk]$/,
  grep: /^(-[eABCm]|--(regexp|include|exclude|exclude-dir))$/,
  rg: /^(-[eABCmgtT]|--(regexp|glob|type))$/,
  sed: /^(-e|--expression)$/,
  awk: /^-[Fv]$/,
  mkdir: /^-m$/,
  touch: /^-[dt]$/,
};

function positional(program: string, args: string[]): string[] {
  const takesValue = Object.hasOwn(TAKES_VALUE, program) ? TAKES_VALUE[program] : undefined;
  const { operands, afterDashes = [] } = readArguments(args, {
    valueKind: (flag) => (takesValue?.test(flag) ? 'required' : 'none'),
    wholeWords: true,
  });
  // A lone dash is standard input, not a file.
  return [...operands.filter((operand) => operand !== '-'), ...afterDashes];
}

export function operandsOf([program = '', ...args]: string[]): Operands {
  const files = positional(program.replace(/^[ef]grep$/, 'grep'), args);
  if (READERS.test(program)) return { reads: files, writes: [] };
  if (WRITERS.test(program)) return { reads: [], writes: files };
  if (program === 'cp') return { reads: files.slice(0, -1), writes: files.slice(-1) };
  if (program === 'cd') return { reads: [files[0] ?? '~'], writes: [] };
  if (program === 'git' && args[0] === 'diff') return { reads: files.slice(1), writes: [] };
  if (program === 'find') {
    const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg) && !/^-[HLP]$/.test(arg));
    return {
      reads: positional(program, firstTest === -1 ? args : args.slice(0, firstTest)),
      writes: [],
    };
  }
  if (!TAKES_PATTERN_FIRST.test(program)) return { reads: [], writes: [] };

  const scriptGiven =
    program !== 'jq' && args.some((arg) => /^(-[ef]|--regexp|--expression|--files)$/.test(arg));
  const targets = files.slice(scriptGiven ? 0 : 1);
  const inPlace = program === 'sed' && args.some((arg) => /^(-[a-zA-Z]*i|--in-place)/.test(arg));
  return { reads: targets, writes: inPlace ? targets : [] };
}
