// Starts one hook in the workspace's shell. Most hooks are a command line. One with `args` is a
// program and its arguments, in which nothing is expanded but the path of the project.
import type { Hook } from '../../permissions/settings/hook.ts';
import { quoteWord } from '../../shell-syntax/quote.ts';
import { exitWith, type Exit } from '../../workspace/exit.ts';
import type { ShellCommand } from '../../workspace/jobs.ts';
import type { Workspace } from '../../workspace/workspace.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;
const PROJECT_PLACEHOLDER = '${CLAUDE_PROJECT_DIR}';

/** How a hook's process ended. */
export interface HookExit extends Exit {
  timedOut?: boolean;
}

/** An `async` hook is only started, so what comes back for it is an empty success. */
export async function runHookProcess(
  hook: Hook,
  { cwd, env, stdin }: Omit<ShellCommand, 'line'>,
  { jobs, clock, root }: Workspace,
): Promise<HookExit> {
  const line = hook.args ? programLine(hook.command, hook.args, root) : hook.command;
  const environment = { ...env, CLAUDE_PROJECT_DIR: root };
  const job = jobs.start({ line, cwd, stdin, stdinIsSocket: true, env: environment });
  if (hook.async) {
    // Letting it run until it first sleeps keeps it from racing the tool, so a run repeats exactly.
    await clock.waitFor(job.done, 0);
    return exitWith(0);
  }

  const ended = await clock.waitFor(job.done, (hook.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000);
  if (!ended) job.stop();
  return { ...(await job.done), timedOut: !ended };
}

/** The hook as the learner is shown it, with any arguments. */
export function hookCommandText({ command, args }: Hook): string {
  return args ? [command, ...args].map(quoteWord).join(' ') : command;
}

/** The sandbox starts programs only through its shell, so each word is quoted to pass untouched. */
function programLine(command: string, args: string[], root: string): string {
  const expand = (word: string) => word.replaceAll(PROJECT_PLACEHOLDER, () => root);
  const name = expand(command);
  // A bare name would also find the shell's builtins, such as `exit`, which are not programs.
  const program = name.includes('/') ? name : `/usr/bin/${name}`;
  return [program, ...args.map(expand)].map(quoteWord).join(' ');
}
