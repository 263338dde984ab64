import type { ResolvedCommandContext } from 'just-bash/browser';
import { isVariableName } from '../../../shell-syntax/words.ts';
import { exitWith, NOT_FOUND } from '../../exit.ts';

/** A command whose name is a path is run through this one, which reads the file's `#!` line. */
export const RUN_FILE = '__run_file';

/** The names in an environment that the shell can take as variables. */
export const validNames = (env: Record<string, string>) => Object.keys(env).filter(isVariableName);

/** Lets one command start another, which by default gets the same environment and input. */
export async function runCommand(
  context: ResolvedCommandContext,
  argv: string[],
  { env = context.exportedEnv ?? {}, signal = context.signal, stdin = String(context.stdin) } = {},
) {
  // An assignment in front of a command is the one way to export a variable for that command alone.
  const line = [...validNames(env).map((name) => `${name}="$${name}"`), 'command'].join(' ');
  const result = await context.exec?.(line, {
    args: argv[0]?.includes('/') ? [RUN_FILE, ...argv] : argv,
    cwd: context.cwd,
    env,
    replaceEnv: true,
    stdin,
    stdinKind: 'bytes',
    signal,
  });
  return result ?? exitWith(NOT_FOUND);
}
