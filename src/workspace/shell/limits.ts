const MAX_COMMANDS = 20_000;
const MAX_OUTPUT_MEGABYTES = 8;

/**
 * These limits are counts, not seconds, so a runaway command ends the same way on every machine.
 */
export const EXECUTION_LIMITS = {
  maxCommandCount: MAX_COMMANDS,
  maxLoopIterations: MAX_COMMANDS,
  maxOutputSize: MAX_OUTPUT_MEGABYTES * 2 ** 20,
  maxStringLength: MAX_OUTPUT_MEGABYTES * 2 ** 20,
};

const EXPLANATION =
  `The sandbox stopped this command at one of its own limits: ` +
  `${MAX_COMMANDS.toLocaleString('en')} commands or loop passes, 100 nested calls and ${MAX_OUTPUT_MEGABYTES} MB ` +
  `of output. A real shell would have kept going.`;

/** Replaces just-bash's advice to programmers with words for the learner. */
export function explainLimit(stderr: string): string {
  const limit = /,? increase executionLimits\.\w+|(?<=limit exceeded[^\n]*)$/m;
  return limit.test(stderr) ? `${stderr.replace(limit, '').trimEnd()}\n${EXPLANATION}\n` : stderr;
}
