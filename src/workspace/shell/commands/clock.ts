import { defineCommand, type Command } from 'just-bash/browser';
import { resolve } from 'pathe';
import type { Sleep } from '../../clock.ts';
import { exitWith } from '../../exit.ts';
import type { Workspace } from '../../workspace.ts';
import { runOriginal } from './context.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const NO_SUCH_FILE = 'No such file or directory';

/** Parses a duration such as `5`, `0.5s` or `2m`. It returns NaN for anything else. */
export function milliseconds(duration = ''): number {
  if (duration === 'infinity') return Infinity;
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(duration) ?? [];
  return Number(amount) * (UNIT_MS[unit || 's'] ?? NaN);
}

/**
 * just-bash's versions of these commands use real time, so they are replaced to use the run's
 * clock.
 */
export function clockCommands({ clock, files }: Workspace, sleep: Sleep): Command[] {
  return [
    defineCommand('sleep', async (args, { signal }) => {
      const wanted = args.reduce((total, arg) => total + milliseconds(arg), args.length ? 0 : NaN);
      if (Number.isNaN(wanted))
        return exitWith(1, `sleep: invalid time interval '${args.join(' ')}'\n`);
      await sleep(wanted, signal);
      return exitWith(0);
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
}
