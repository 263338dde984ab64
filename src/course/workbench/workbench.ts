import type { Random } from './random.ts';
import type { Outcome, Trial } from './trial.ts';

/** One thing that the learner's program must do. It is judged by running it, never by reading it. */
export interface Check {
  /** What a right program does, such as "Answers two calls made at once". */
  label: string;
  /** Calls `fail` or `ensure` to say what is wrong, from here or from within a model's script. */
  test(context: CheckContext): Promise<void>;
}

export interface CheckContext {
  random: Random;
  /** Runs the program once, in a new project. A crash or a rejected request fails the check. */
  runAgent(trial: Trial): Promise<Outcome>;
}

/** One step in writing `agent.ts`. */
export interface Workbench {
  title: string;
  /** The file as it should be before this step. */
  start: string;
  /** A sample solution: the file as it might be after this step. */
  reference: string;
  checks: Check[];
  /** The checks of the steps before, which still have to pass. */
  earlierChecks: Check[];
  /** In Markdown, from a nudge to nearly the answer. */
  hints: string[];
}

type Definition = Omit<Workbench, 'start' | 'earlierChecks'> &
  ({ start: string } | { after: Workbench });

/** The first step gives its `start`, and each of the others names the step that it comes `after`. */
export function defineWorkbench(definition: Definition): Workbench {
  if ('start' in definition) return { ...definition, earlierChecks: [] };
  const { after, ...own } = definition;
  return {
    ...own,
    start: after.reference,
    earlierChecks: [...after.earlierChecks, ...after.checks],
  };
}

export const EARLIER_CHECKS = 'Still passes the earlier checks';

/** The rows of a workbench's list. All the earlier checks share the last one. */
export function labelsOf({ checks, earlierChecks }: Workbench): string[] {
  const labels = checks.map(({ label }) => label);
  return earlierChecks.length > 0 ? [...labels, EARLIER_CHECKS] : labels;
}
