// Chooses what runs for each command's name: just-bash's own version, a real program, or ours.
import { defineCommand, getCommandNames, type Command } from 'just-bash/browser';
import { UTILITIES } from '../../utilities/index.ts';
import { decodeCommand } from '../rewrites/read.ts';
import { missingCommands } from '../unmodelled.ts';
import { awk } from './awk/index.ts';
import { shellCommands } from './bash.ts';
import { chmod } from './chmod.ts';
import { runOriginal } from './context.ts';
import { env, nohup } from './env.ts';
import { expr } from './expr.ts';
import { findWithExec } from './find.ts';
import { runFile } from './run-file.ts';
import { utilityCommand, type ShellContext } from './utility.ts';
import { xargs } from './xargs.ts';

/** An escape for a byte beyond ASCII, such as `\xff`, of which just-bash makes two bytes. */
const BYTE_ESCAPE = /\\(x[89a-f][\da-f]|0?[23][0-7]{2})/i;

/**
 * To save a download, these common commands are just-bash's own unless an argument matches the
 * pattern. Only then does the real program run, as for a date such as "3 days ago".
 */
const REAL_ONLY_FOR: Record<string, RegExp> = {
  echo: BYTE_ESCAPE,
  printf: BYTE_ESCAPE,
  date: /^(-u?[dr]|--date|--reference)/,
  touch: /^(-[acm]*[dtr]|--date|--reference)/,
  mkdir: /^(-p?v|--verbose)/,
};

/** Wrapping a command slows it down, and these two can be the condition of a long loop. */
const UNWRAPPED = ['true', 'false'];

/** `own` holds the commands that belong to one line, such as those that use its clock and jobs. */
export function allCommands(shell: ShellContext, own: Command[]): Command[] {
  const commands = new Map<string, Command>();
  const add = (command: Command) => commands.set(command.name, command);

  // just-bash's own commands are wrapped too, so that the shell can see when one refuses an option.
  for (const name of getCommandNames().filter((name) => !UNWRAPPED.includes(name)))
    add(defineCommand(name, (args, context) => runOriginal(context, args)));
  [
    ...missingCommands,
    ...shellCommands,
    awk,
    chmod,
    decodeCommand,
    env,
    expr,
    nohup,
    runFile,
    xargs,
    ...own,
  ].forEach(add);

  for (const [name, utility] of Object.entries(UTILITIES)) {
    const real = utilityCommand(name, utility, shell);
    const [usual, pattern] = [commands.get(name), REAL_ONLY_FOR[name]];
    if (name === 'find') add(findWithExec(real));
    else add(usual && pattern ? either(pattern, real, usual) : real);
  }
  return [...commands.values()];
}

function either(pattern: RegExp, real: Command, usual: Command): Command {
  return defineCommand(real.name, (args, context) =>
    (args.some((arg) => pattern.test(arg)) ? real : usual).execute(args, context),
  );
}
