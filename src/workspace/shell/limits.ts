import type { Output } from '../exit.ts';
import { MAX_OUTPUT_BYTES, MAX_OUTPUT_MEGABYTES } from '../utilities/printer.ts';

const MAX_COMMANDS = 20_000;
const MAX_CALL_DEPTH = 100;

/**
 * These limits are counts, not seconds, so a runaway command ends the same way on every machine.
 */
export const EXECUTION_LIMITS = {
  maxCommandCount: MAX_COMMANDS,
  maxLoopIterations: MAX_COMMANDS,
  maxCallDepth: MAX_CALL_DEPTH,
  maxOutputSize: MAX_OUTPUT_BYTES,
  maxStringLength: MAX_OUTPUT_BYTES,
};

const EXPLANATION =
  `The sandbox stopped this command at one of its own limits: ` +
  `${MAX_COMMANDS.toLocaleString('en')} commands or loop passes, ${MAX_CALL_DEPTH} nested calls ` +
  `and ${MAX_OUTPUT_MEGABYTES} MB of output. A real shell would have kept going.`;

const ADVICE = /,? increase executionLimits\.\w+/g;
const EXCEEDED = /^(bash|awk): .*(limit exceeded|depth \(\d+\) exceeded|increase executionLimits)/m;

/** Replaces just-bash's advice to programmers with words for the learner. */
export function explainLimit({ stdout, stderr }: Output): Output {
  if (!EXCEEDED.test(stdout) && !EXCEEDED.test(stderr)) return { stdout, stderr };
  const errors = stderr.replace(ADVICE, '').replace(/[^\n]$/, '$&\n');
  return { stdout: stdout.replace(ADVICE, ''), stderr: `${errors}${EXPLANATION}\n` };
}
