export interface TimeLimits {
  /** Wall-clock milliseconds until Python gets a KeyboardInterrupt. */
  deadline: number;
  /** The milliseconds that Python then has to stop, before its thread is killed. */
  grace: number;
}

export const TIME_LIMITS: TimeLimits = { deadline: 30_000, grace: 10_000 };
export const MAX_OUTPUT_BYTES = 2 * 2 ** 20;

/** The interpreter's own directories, which are never copied in or out. */
export const isSystemPath = (path: string) => /^\/(dev|lib|proc)(\/|$)/.test(path);

const OWN_LIMIT = "This is the sandbox's own limit: real Python would have kept going.";
const RESTARTED = 'Files that it wrote are lost, and any server has ended.';

export const EXPLANATIONS = {
  time: `The sandbox interrupted Python after ${TIME_LIMITS.deadline / 1000} s. ${OWN_LIMIT}`,
  output: `The sandbox interrupted Python after ${MAX_OUTPUT_BYTES / 2 ** 20} MB of output. ${OWN_LIMIT}`,
  watchdog: `The sandbox killed Python, which ran too long and ignored an interrupt. ${OWN_LIMIT} ${RESTARTED}`,
  stop: `Python was stopped. ${RESTARTED}`,
  crash: `Python crashed, perhaps for lack of memory or stack. ${RESTARTED}`,
  restart: 'The sandbox restarted Python, which ended this server.',
  malformed: "The sandbox discarded Python's reply, which was malformed or too large.",
};
