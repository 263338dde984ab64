// A goal is one thing that an exercise asks of the learner. Its check looks at their runs and
// returns a grade.
import type { Driver } from '../../runtime/protocol.ts';
import type { Attempt } from './attempt.ts';

export interface Goal {
  label: string;
  /** If set, only runs of this variant count. */
  variant?: string;
  /** If set, only runs by this driver count, and runs by a live model. */
  driver?: Driver;
  /** Returns undefined while it is too early to say. `others` are the learner's other runs. */
  check(attempt: Attempt, others: Attempt[]): Grade | undefined | Promise<Grade | undefined>;
}

export interface Grade {
  met: boolean;
  /** What the learner did and, if the goal is not met, what was wanted. */
  feedback: string;
  /** Set if the work could not be checked, so the goal is neither met nor missed. */
  unchecked?: true;
  /** Set if the feedback only says how the work is going, such as how much of a budget is spent. */
  interim?: true;
}

export interface GoalStatus {
  label: string;
  variant?: string;
  grade?: Grade;
}

export const met = (feedback: string): Grade => ({ met: true, feedback });
export const unmet = (feedback: string): Grade => ({ met: false, feedback });
export const unchecked = (feedback: string): Grade => ({ met: false, feedback, unchecked: true });
export const soFar = (feedback: string): Grade => ({ met: false, feedback, interim: true });

export const isMissed = (grade?: Grade) =>
  grade !== undefined && !grade.met && !grade.unchecked && !grade.interim;

/** Any of the learner's runs can meet a goal, but only the one on screen is told that it failed. */
export async function gradeGoal(
  goal: Goal,
  onScreen: Attempt,
  others: Attempt[],
): Promise<GoalStatus> {
  const all = [onScreen, ...others];
  const grades = await Promise.all(
    all.map((attempt) =>
      appliesTo(goal, attempt)
        ? goal.check(
            attempt,
            all.filter((other) => other !== attempt),
          )
        : undefined,
    ),
  );
  const { label, variant } = goal;
  return { label, variant, grade: grades.find((grade) => grade?.met) ?? grades[0] };
}

function appliesTo(goal: Goal, { variant, driver }: Attempt): boolean {
  const rightVariant = goal.variant === undefined || goal.variant === variant;
  return rightVariant && (goal.driver === undefined || goal.driver === driver || driver === 'live');
}
