import { defineCommand, type Command } from 'just-bash/browser';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { readOptions } from '../../../shell-syntax/options.ts';
import { NOT_MODELLED, OPTION_ERRORS } from '../../utilities/errors.ts';
import type { Deadlines } from '../deadlines.ts';
import type { StreamedOutput } from '../streamed-output.ts';
import { milliseconds } from './clock.ts';
import { runOriginal } from './context.ts';
import { runCommand } from './run-command.ts';

const OPTIONS = {
  signal: '-s= --signal=',
  // No command here can ignore the first signal, so a second is never needed.
  killAfter: '-k= --kill-after=',
  foreground: '--foreground',
};
const TIMED_OUT = 124;
const KILLED = 137;
const SCRIPT = /^(ba)?sh$|\//;
/** just-bash drops whatever a shell has printed when that shell is stopped. */
const OUTPUT_LOST = `timeout: keeping the output of a script that is stopped ${NOT_MODELLED}\n`;

export const timeoutCommand = (deadlines: Deadlines, streamed: StreamedOutput): Command =>
  defineCommand('timeout', async (args, context) => {
    const options = readOptions(args, OPTIONS, OPTION_ERRORS, { optionsFirst: true });
    const [duration, command, ...rest] = allOperands(options);
    const ms = milliseconds(duration);
    if (Number.isNaN(ms) || !command) return runOriginal(context, args);

    const printed = streamed.record();
    return deadlines.within(ms || Infinity, async (expiry) => {
      const signal = AbortSignal.any([expiry, ...(context.signal ? [context.signal] : [])]);
      const result = await runCommand(context, [command, ...rest], { signal });
      if (!expiry.aborted) return result;
      const isKill = /^(9|(SIG)?KILL)$/.test(options.value('signal') ?? '');
      return {
        stdout: printed.stdout,
        stderr: printed.stderr + (SCRIPT.test(command) ? OUTPUT_LOST : ''),
        exitCode: isKill ? KILLED : TIMED_OUT,
      };
    });
  });
