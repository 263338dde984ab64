// Runs a command line. just-bash is the interpreter, and the rest of this folder fits it to the
// workspace: it gets the files, the clock and the jobs, real programs in place of its weaker
// commands, and a few rewrites that steer a line round its faults.
import { Bash, getCommandNames } from 'just-bash/browser';
import { relative } from 'pathe';
import { messageOf } from '../../text/error-message.ts';
import { concatenate } from '../exit.ts';
import type { ShellCommand, ShellExit, ShellProcess } from '../jobs.ts';
import { HOME } from '../paths.ts';
import { NOT_MODELLED } from '../utilities/errors.ts';
import type { Workspace } from '../workspace.ts';
import { Background } from './background.ts';
import { clockCommands } from './commands/clock.ts';
import { allCommands } from './commands/index.ts';
import { programCommands } from './commands/programs.ts';
import { timeoutCommand } from './commands/timeout.ts';
import { Deadlines } from './deadlines.ts';
import { shellFilesystem } from './filesystem.ts';
import { EXECUTION_LIMITS, explainLimit } from './limits.ts';
import { MergedOutput } from './merged-output.ts';
import { rewrites } from './rewrites/index.ts';
import { StreamedOutput } from './streamed-output.ts';
import { Unmodelled } from './unmodelled.ts';

const TERMINATED = 143;
const ENVIRONMENT = { HOME, USER: 'user', SHELL: '/bin/bash', LANG: 'C.UTF-8', TZ: 'UTC' };

/** Runs one command line in a new shell. Whatever goes wrong becomes an exit status. */
export async function runShell(
  workspace: Workspace,
  { line, cwd, env, variables, stdin, stdinIsSocket, mergeOutput, budget }: ShellCommand,
  { job, sleep: sleepFreely, signal }: ShellProcess,
): Promise<ShellExit> {
  const streamed = new StreamedOutput(workspace.files, job);
  const merged = new MergedOutput(job);
  const unmodelled = new Unmodelled();
  const deadlines = new Deadlines(workspace.clock, sleepFreely);
  const { sleep } = deadlines;
  const background = new Background(workspace.jobs, { job, sleep, signal }, budget);

  const hasDevStdin = !stdinIsSocket;
  const commands = allCommands({ workspace, merged, hasDevStdin }, [
    ...clockCommands(workspace, sleep),
    timeoutCommand(deadlines, streamed),
    ...background.commands(),
    ...programCommands({ workspace, sleep, signal }, streamed),
  ]);
  const bash = new Bash({
    fs: shellFilesystem(
      workspace.files,
      [...getCommandNames(), ...commands.map(({ name }) => name)],
      merged,
    ),
    cwd,
    env: { ...ENVIRONMENT, ...env },
    executionLimits: EXECUTION_LIMITS,
    // This feature patches Node's globals, which would break the rest of the engine while a command
    // runs.
    defenseInDepth: false,
    customCommands: commands.map((command) => unmodelled.wrap(command)),
  });
  bash.registerTransformPlugin(background);
  bash.registerTransformPlugin(rewrites({ hasDevStdin }));
  bash.registerTransformPlugin(streamed);
  if (mergeOutput) bash.registerTransformPlugin(merged);

  let exit: ShellExit;
  try {
    const result = await bash.exec(line, { env: variables, stdin, signal, rawScript: true });
    // just-bash drops the output of a line that is stopped, so the job has all that is left.
    const { stdout, stderr, exitCode } = signal.aborted
      ? { stdout: job.outputSoFar, stderr: '', exitCode: TERMINATED }
      : { ...result, stdout: merged.text + result.stdout };
    exit = { stdout, stderr, exitCode, cwd: result.env.PWD ?? cwd };
  } catch (error) {
    exit = { stdout: merged.text, stderr: explainFailure(error, line, cwd), exitCode: 1, cwd };
  }
  const { stdout, stderr } = concatenate([explainLimit(exit), background.release()]);
  return { ...exit, stdout, stderr: stderr + unmodelled.hiddenFrom(stdout + stderr) };
}

/** just-bash throws if a redirect cannot be written, whereas bash prints an error and goes on. */
function explainFailure(error: unknown, line: string, cwd: string): string {
  const path = /^ENOENT: .*?'(.*)'$/.exec(messageOf(error))?.[1];
  const name = path && (line.includes(path) ? path : relative(cwd, path));
  const message = name ? `${name}: No such file or directory` : messageOf(error);
  const mayHaveMore = name && /[;\n|]/.test(line.trim());
  const note = mayHaveMore ? `bash: going on after a failed redirect ${NOT_MODELLED}\n` : '';
  return `bash: ${message}\n${note}`;
}
