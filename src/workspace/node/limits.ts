import type { ProgramError } from './process.ts';

/** These are counts, so a runaway program ends the same way on every machine. */
export const LIMITS = {
  /** A step is a function call or a pass of a loop. */
  steps: 10_000_000,
  /** Each `await` and each `then` makes one or two. */
  promiseJobs: 200_000,
  /** One step can be slow, such as one that copies a long text, so time is limited as well. */
  seconds: 5,
  megabytes: 128,
  printedCharacters: 2_000_000,
  writes: 20_000,
  sentCharacters: 50_000_000,
  requests: 200,
  commands: 200,
  questions: 200,
  clockReadings: 50_000,
  timers: 10_000,
  turns: 10_000,
};

export type Limit = keyof typeof LIMITS;

const ENDLESS = 'Is there a loop that never ends?';

const DESCRIPTIONS: Record<Limit, string> = {
  steps: `steps. ${ENDLESS}`,
  promiseJobs: `promise callbacks. ${ENDLESS}`,
  seconds: `s of computing. ${ENDLESS}`,
  megabytes: 'MB of memory. Does something grow without end?',
  printedCharacters: 'characters of output.',
  writes: `writes to the terminal. ${ENDLESS}`,
  sentCharacters: `characters of requests. ${ENDLESS}`,
  requests: `requests. ${ENDLESS}`,
  commands: `commands. ${ENDLESS}`,
  questions: `questions. ${ENDLESS}`,
  clockReadings: 'readings of the clock. To let time pass, wait for a timer.',
  timers: 'timers. Is there a loop that never ends, or an interval that is never cleared?',
  turns: `file calls and immediates. ${ENDLESS}`,
};

export const explainLimit = (limit: Limit) =>
  `The sandbox stopped the program at its limit of ${LIMITS[limit].toLocaleString('en')} ${DESCRIPTIONS[limit]}`;

const TOO_DEEP =
  'The sandbox stopped the program because its calls were nested too deeply. ' +
  'Does a function call itself without end?';

/** QuickJS enforces some limits by throwing, and the host's own stack can run out before its does. */
export function explainUncaught(message: string): ProgramError {
  if (/Error: (stack overflow$|Maximum call stack size|too much recursion)/.test(message))
    return { kind: 'limit', message: TOO_DEEP };
  if (/^InternalError: (out of memory|string too long)$/.test(message))
    return { kind: 'limit', message: explainLimit('megabytes') };
  return { kind: 'uncaught', message };
}
