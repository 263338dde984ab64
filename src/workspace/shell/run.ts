import { Buffer } from 'buffer';
import { Bash, defineCommand, getCommandNames, type Command } from 'just-bash/browser';
import { messageOf } from '../../text/error-message.ts';
import { concatenate } from '../exit.ts';
import type { ShellCommand, ShellExit, ShellProcess } from '../jobs.ts';
import { HOME } from '../paths.ts';
import type { Program } from '../program.ts';
import type { Workspace } from '../workspace.ts';
import { Background } from './background.ts';
import { clockCommands } from './commands/clock.ts';
import { env as envCommand } from './commands/env.ts';
import { shellFilesystem } from './filesystem.ts';
import { recursiveGrep } from './grep.ts';
import { EXECUTION_LIMITS, explainLimit } from './limits.ts';
import { StreamedOutput } from './streamed-output.ts';
import { PROGRAMS } from './programs.ts';

const TERMINATED = 143;
const ENVIRONMENT = { HOME, USER: 'user', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: 'UTC' };

/** Runs one command line in a new shell. Whatever goes wrong becomes an exit status. */
export async function runShell(
  workspace: Workspace,
  { line, cwd, env, variables, stdin, budget }: ShellCommand,
  { job, sleep: sleepFreely, signal }: ShellProcess,
): Promise<ShellExit> {
  const streamed = new StreamedOutput(workspace.files, job);
  const { commands: timeCommands, sleep } = clockCommands(workspace, sleepFreely, streamed);
  const background = new Background(workspace.jobs, { job, sleep, signal }, budget);

  const asCommand = ([name, program]: [string, Program]): Command =>
    defineCommand(name, (args, context) =>
      streamed.during({ name, args, cwd: context.cwd }, signal, (streamOutput) =>
        program({
          args,
          cwd: context.cwd,
          env: new Map(Object.entries(context.exportedEnv ?? {})),
          // just-bash represents each byte in a pipe as one character, so this decodes them as
          // UTF-8.
          stdin: Buffer.from(String(context.stdin), 'latin1').toString(),
          signal: context.signal ?? signal,
          sleep,
          streamOutput,
          workspace,
        }),
      ),
    );

  const bash = new Bash({
    fs: shellFilesystem(workspace.files, [...getCommandNames(), ...Object.keys(PROGRAMS)]),
    cwd,
    env: { ...ENVIRONMENT, ...env },
    executionLimits: EXECUTION_LIMITS,
    // This feature patches Node's globals, which would break the rest of the engine while a command
    // runs.
    defenseInDepth: false,
    customCommands: [
      ...timeCommands,
      envCommand,
      recursiveGrep(workspace.files),
      ...background.commands(),
      ...Object.entries(PROGRAMS).map(asCommand),
    ],
  });
  bash.registerTransformPlugin(background);
  bash.registerTransformPlugin(streamed);

  let exit: ShellExit;
  try {
    const result = await bash.exec(line, { env: variables, stdin, signal, rawScript: true });
    // just-bash drops the output of a line that is stopped, so what it streamed is all that is left.
    const { stdout, stderr, exitCode } = signal.aborted
      ? { stdout: job.outputSoFar, stderr: '', exitCode: TERMINATED }
      : result;
    exit = { stdout, stderr: explainLimit(stderr), exitCode, cwd: result.env.PWD ?? cwd };
  } catch (error) {
    // just-bash throws if a redirect cannot be written, whereas bash prints an error.
    const message = messageOf(error);
    exit = { stdout: '', stderr: explainLimit(`bash: ${message}\n`), exitCode: 1, cwd };
  }
  return { ...exit, ...concatenate([exit, background.release()]) };
}
