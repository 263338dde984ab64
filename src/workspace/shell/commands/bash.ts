// The commands `bash` and `sh`, which start another shell. just-bash's own takes no options but
// `-c`, answers `bash script.sh --help` itself, and does not pass its environment on.
import { defineCommand, type Command, type ResolvedCommandContext } from 'just-bash/browser';
import { resolve } from 'pathe';
import { allOperands, readArguments } from '../../../shell-syntax/arguments.ts';
import { parseShell } from '../../../shell-syntax/parse.ts';
import { messageOf } from '../../../text/error-message.ts';
import { exitWith, NOT_FOUND } from '../../exit.ts';
import { NOT_MODELLED } from '../../utilities/errors.ts';
import { stdinOf } from './context.ts';
import { validNames } from './run-command.ts';

/** A rewrite sets this variable for a shell whose output and errors go to the same place. */
export const STREAMS_ARE_JOINED = '__streams_are_joined';

const USAGE_ERROR = 2;
const SET_OPTIONS = /^-[aefou]$/;
/** There are no start-up files here, so a login shell is like any other. */
const OWN_OPTIONS = /^(-[clns]|--(login|noprofile|norc))$/;

async function bash(args: string[], context: ResolvedCommandContext) {
  const parsed = readArguments(args, {
    valueKind: (flag) => (flag === '-o' ? 'required' : 'none'),
    optionsFirst: true,
  });
  const flags = parsed.options.map(({ flag }) => flag);
  const other = flags.find((flag) => !SET_OPTIONS.test(flag) && !OWN_OPTIONS.test(flag));
  if (other) return exitWith(USAGE_ERROR, `bash: the option '${other}' ${NOT_MODELLED}\n`);

  const operands = allOperands(parsed);
  const script = await takeScript(flags, operands, context);
  if ('exitCode' in script) return script;
  try {
    parseShell(script.text);
  } catch (error) {
    return exitWith(USAGE_ERROR, `${script.name}: syntax error: ${messageOf(error)}\n`);
  }
  if (flags.includes('-n')) return exitWith(0);

  const { [STREAMS_ARE_JOINED]: isJoined, ...env } = context.exportedEnv ?? {};
  const settings = parsed.options
    .filter(({ flag }) => SET_OPTIONS.test(flag))
    .map(({ flag, value }) => `set ${flag} ${value?.replace(/\W/g, '') ?? ''}`);
  // Without the subshell, just-bash would export these names in the calling shell too.
  const setUp = [`export PWD ${validNames(env).join(' ')}`, ...settings].join('; ');
  const result = await context.exec?.(`(${setUp}; ${script.text}\n) ${isJoined ? '2>&1' : ''}`, {
    cwd: context.cwd,
    env: { ...env, ...positionalParameters(script.name, operands) },
    stdin: script.isStdin ? '' : String(context.stdin),
    stdinKind: 'bytes',
    signal: context.signal,
  });
  return result ?? exitWith(NOT_FOUND);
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
    () => exitWith(NOT_FOUND, `bash: ${name}: No such file or directory\n`),
  );
}

export const shellCommands: Command[] = [defineCommand('bash', bash), defineCommand('sh', bash)];
