// A shell that a line starts, by `bash` or by a script's name. just-bash's own takes no options but
// `-c`, answers `bash script.sh --help` itself, and does not pass its environment on.
import { defineCommand, type Command, type ResolvedCommandContext } from 'just-bash/browser';
import { basename, resolve } from 'pathe';
import { allOperands, readArguments } from '../../../shell-syntax/arguments.ts';
import { parseShell } from '../../../shell-syntax/parse.ts';
import { messageOf } from '../../../text/error-message.ts';
import { exitWith } from '../../exit.ts';
import { NOT_MODELLED } from '../../utilities/errors.ts';
import { exportedNames, runWithEnvironment } from './env.ts';
import { stdinOf } from './context.ts';

/** A command whose name is a path is rewritten to start with this one. */
export const RUN_FILE = '__run_file';

/** A rewrite sets this variable for a shell whose output and errors go to the same place. */
export const STREAMS_ARE_JOINED = '__streams_are_joined';

const EXIT = { usage: 2, cannotRun: 126, notFound: 127 };
const SET_OPTIONS = /^-[aefou]$/;
/** There are no start-up files here, so a login shell is like any other. */
const OWN_OPTIONS = /^(-[clns]|--(login|noprofile|norc))$/;
const SYSTEM_PROGRAM = /^(\/usr)?\/bin\//;

async function bash(args: string[], context: ResolvedCommandContext) {
  const parsed = readArguments(args, {
    valueKind: (flag) => (flag === '-o' ? 'required' : 'none'),
    optionsFirst: true,
  });
  const flags = parsed.options.map(({ flag }) => flag);
  const other = flags.find((flag) => !SET_OPTIONS.test(flag) && !OWN_OPTIONS.test(flag));
  if (other) return exitWith(EXIT.usage, `bash: the option '${other}' ${NOT_MODELLED}\n`);

  const operands = allOperands(parsed);
  const script = await takeScript(flags, operands, context);
  if ('exitCode' in script) return script;
  try {
    parseShell(script.text);
  } catch (error) {
    return exitWith(EXIT.usage, `${script.name}: syntax error: ${messageOf(error)}\n`);
  }
  if (flags.includes('-n')) return exitWith(0);

  const { [STREAMS_ARE_JOINED]: isJoined, ...env } = context.exportedEnv ?? {};
  const settings = parsed.options
    .filter(({ flag }) => SET_OPTIONS.test(flag))
    .map(({ flag, value }) => `set ${flag} ${value?.replace(/\W/g, '') ?? ''}`);
  // Without the subshell, just-bash would export these names in the calling shell too.
  const setUp = [`export PWD ${exportedNames(env).join(' ')}`, ...settings].join('; ');
  const result = await context.exec?.(`(${setUp}; ${script.text}\n) ${isJoined ? '2>&1' : ''}`, {
    cwd: context.cwd,
    env: { ...env, ...positionalParameters(script.name, operands) },
    stdin: script.isStdin ? '' : String(context.stdin),
    stdinKind: 'bytes',
    signal: context.signal,
  });
  return result ?? exitWith(EXIT.notFound);
}

/** just-bash keeps `$0`, `$1`, `$#` and the like among the variables. */
function positionalParameters(name: string, args: string[]): Record<string, string> {
  const numbered = Object.fromEntries([name, ...args].entries());
  return { ...numbered, '#': String(args.length), '@': args.join(' '), '*': args.join(' ') };
}

/** Takes the script and its name from the front of the operands, and leaves its arguments. */
async function takeScript(flags: string[], operands: string[], context: ResolvedCommandContext) {
  if (flags.includes('-c'))
    return { text: operands.shift() ?? '', name: operands.shift() ?? 'bash' };
  const name = flags.includes('-s') ? undefined : operands.shift();
  if (name === undefined) return { text: stdinOf(context).toString(), name: 'bash', isStdin: true };
  return context.fs.readFile(resolve(context.cwd, name)).then(
    (text) => ({ text, name }),
    () => exitWith(EXIT.notFound, `bash: ${name}: No such file or directory\n`),
  );
}

/** Runs a file with the program that its `#!` line names, or else with bash. */
async function runFile([name = '', ...args]: string[], context: ResolvedCommandContext) {
  const run = (argv: string[]) => runWithEnvironment(context, argv, context.exportedEnv ?? {});

  const path = resolve(context.cwd, name);
  const stat = await context.fs.stat(path).catch(() => undefined);
  if (!stat) return exitWith(EXIT.notFound, `bash: ${name}: No such file or directory\n`);
  if (stat.isDirectory) return exitWith(EXIT.cannotRun, `bash: ${name}: Is a directory\n`);
  if (!(stat.mode & 0o111)) return exitWith(EXIT.cannotRun, `bash: ${name}: Permission denied\n`);

  if (SYSTEM_PROGRAM.test(name)) return run([basename(name), ...args]);
  const firstLine = /^#!(.*)/.exec(await context.fs.readFile(path))?.[1] ?? 'bash';
  const [interpreter = '', ...options] = firstLine.trim().split(/\s+/);
  return run([basename(interpreter), ...options, name, ...args]);
}

export const shellCommands: Command[] = [
  defineCommand('bash', bash),
  defineCommand('sh', bash),
  defineCommand(RUN_FILE, runFile),
];
