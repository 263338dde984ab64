import { defineCommand, type Command } from 'just-bash/browser';
import { resolve } from 'pathe';
import {
  allOperands,
  readArguments,
  type ArgumentSyntax,
} from '../../../shell-syntax/arguments.ts';
import type { Sleep } from '../../clock.ts';
import { exitWith } from '../../exit.ts';
import type { Workspace } from '../../workspace.ts';
import { runOriginal } from './context.ts';
import { runCommand } from './run-command.ts';
import type { StreamedOutput } from '../streamed-output.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const TIMED_OUT = 124;
const NO_SUCH_FILE = 'No such file or directory';
const TIMEOUT_SYNTAX: ArgumentSyntax = {
  valueKind: (flag) => (flag === '-s' || flag === '-k' ? 'required' : 'none'),
  optionsFirst: true,
};

/** Parses a duration such as `5`, `0.5s` or `2m`. It returns NaN for anything else. */
function milliseconds(duration = ''): number {
  if (duration === 'infinity') return Infinity;
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(duration) ?? [];
  return Number(amount) * (UNIT_MS[unit || 's'] ?? NaN);
}

/**
 * just-bash's versions of these commands use real time, so they are replaced to use the run's
 * clock.
 */
export function clockCommands({ clock, files }: Workspace, sleep: Sleep, streamed: StreamedOutput) {
  let limit: { deadline: number; expire(): void } | undefined;

  // Time passes only while a command sleeps, so this is where an enclosing `timeout` takes effect.
  const sleepWithinLimit: Sleep = async (wanted, signal) => {
    const allowed = (limit?.deadline ?? Infinity) - clock.now();
    await sleep(Math.min(wanted, allowed), signal);
    if (wanted > allowed && !signal?.aborted) limit?.expire();
  };

  const commands: Command[] = [
    defineCommand('sleep', async (args, { signal }) => {
      const wanted = args.reduce((total, arg) => total + milliseconds(arg), args.length ? 0 : NaN);
      if (Number.isNaN(wanted))
        return exitWith(1, `sleep: invalid time interval '${args.join(' ')}'\n`);
      await sleepWithinLimit(wanted, signal);
      return exitWith(0);
    }),

    defineCommand('timeout', async (args, context) => {
      const [duration, command, ...rest] = allOperands(readArguments(args, TIMEOUT_SYNTAX));
      const ms = milliseconds(duration);
      if (Number.isNaN(ms) || !command) return runOriginal(context, args);

      const expiry = new AbortController();
      const outer = limit;
      const printed = streamed.record();
      const deadline = clock.now() + (ms || Infinity);
      if (!outer || deadline < outer.deadline) limit = { deadline, expire: () => expiry.abort() };
      try {
        const signal = AbortSignal.any([
          expiry.signal,
          ...(context.signal ? [context.signal] : []),
        ]);
        const result = await runCommand(context, [command, ...rest], { signal });
        return expiry.signal.aborted ? { ...printed, exitCode: TIMED_OUT } : result;
      } finally {
        limit = outer;
      }
    }),

    // A date that names a time of its own goes to the real program, and never gets here.
    defineCommand('date', (args, context) =>
      runOriginal(context, ['-d', `@${Math.floor(clock.now() / 1000)}`, ...args]),
    ),

    defineCommand('touch', async (args, context) => {
      const result = await runOriginal(context, args);
      for (const path of args.map((arg) => resolve(context.cwd, arg))) {
        if (files.stat(path)) files.touch(path);
      }
      return { ...result, stderr: result.stderr.replace(/ENOENT.*/g, NO_SUCH_FILE) };
    }),
  ];
  return { commands, sleep: sleepWithinLimit };
}
