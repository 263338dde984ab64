import { Buffer } from 'buffer';
import { Bash, defineCommand, getCommandNames, type Command } from 'just-bash/browser';
import type { Sleep } from '../clock.ts';
import { HOME } from '../paths.ts';
import type { Exit, Program } from '../program.ts';
import type { Workspace } from '../workspace.ts';
import { clockCommands } from './clock-commands.ts';
import { shellFilesystem } from './filesystem.ts';
import { EXECUTION_LIMITS, explainLimit } from './limits.ts';
import { PROGRAMS } from './programs.ts';

export interface ShellCommand {
  line: string;
  cwd: string;
  env?: Record<string, string>;
  stdin?: string;
}

export interface ShellExit extends Exit {
  /** Where the shell was when it ended. */
  cwd: string;
}

const ENVIRONMENT = { HOME, USER: 'user', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: 'UTC' };

/** Runs one command line in a new shell. Whatever goes wrong becomes an exit status. */
export async function runShell(
  workspace: Workspace,
  { line, cwd, env, stdin }: ShellCommand,
  sleep: Sleep,
  signal: AbortSignal,
): Promise<ShellExit> {
  const asCommand = ([name, program]: [string, Program]): Command =>
    defineCommand(name, (args, context) =>
      program({
        args,
        cwd: context.cwd,
        env: context.env,
        // just-bash pipes carry one byte to a character.
        stdin: Buffer.from(String(context.stdin), 'latin1').toString(),
        signal: context.signal ?? signal,
        sleep,
        workspace,
      }),
    );

  const bash = new Bash({
    fs: shellFilesystem(workspace.files, [...getCommandNames(), ...Object.keys(PROGRAMS)]),
    cwd,
    env: { ...ENVIRONMENT, ...env },
    executionLimits: EXECUTION_LIMITS,
    // Its guards patch Node's globals, which the rest of the engine is using meanwhile.
    defenseInDepth: false,
    customCommands: [
      ...clockCommands(workspace, sleep),
      ...Object.entries(PROGRAMS).map(asCommand),
    ],
  });

  try {
    const { stdout, stderr, exitCode, env } = await bash.exec(line, {
      stdin,
      signal,
      rawScript: true,
    });
    return { stdout, stderr: explainLimit(stderr), exitCode, cwd: env.PWD ?? cwd };
  } catch (error) {
    // A redirect that cannot be written throws, where bash would report it.
    const message = error instanceof Error ? error.message : String(error);
    return { stdout: '', stderr: explainLimit(`bash: ${message}\n`), exitCode: 1, cwd };
  }
}
