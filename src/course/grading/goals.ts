import { counted } from '../../text/counted.ts';
import type { Goal, Grade } from '../exercise/exercise.ts';
import type { Attempt } from './attempt.ts';

export const met = (feedback: string): Grade => ({ met: true, feedback });
export const unmet = (feedback: string): Grade => ({ met: false, feedback });

export interface GoalStatus {
  label: string;
  grade?: Grade;
}

export interface PredictionStatus {
  id: string;
  question: string;
  options: string[];
  guess?: string;
  /** Set once the run has shown it. */
  answer?: string;
  because?: string;
}

/** The predictions that have come up so far. */
export function predictionsOf(attempt: Attempt): PredictionStatus[] {
  return attempt.predictions.flatMap((prediction) => {
    const { id, question, options } = prediction;
    const answer = prediction.answer(attempt);
    if (answer === undefined && prediction.when?.(attempt) === false) return [];
    const because = answer === undefined ? undefined : prediction.because(attempt);
    return { id, question, options, guess: attempt.guesses[id], answer, because };
  });
}

/** Met when every prediction was made in time and at least `right` of them came true. */
export function predict(
  label: string,
  { right = 0, ...scope }: { right?: number } & Pick<Goal, 'variant' | 'driver'> = {},
): Goal {
  return {
    label,
    ...scope,
    check(attempt) {
      if (attempt.driver === 'live') return undefined;
      const settled = predictionsOf(attempt).filter(({ answer }) => answer !== undefined);
      if (settled.some(({ guess }) => guess === undefined)) {
        return unmet('You ran on without predicting. Go back, and commit to an answer first.');
      }
      if (settled.length === 0 || settled.length < attempt.predictions.length) return undefined;
      const hits = settled.filter(({ guess, answer }) => guess === answer).length;
      const score = `You got ${hits} of ${counted(settled.length, 'prediction')} right`;
      return hits >= right
        ? met(`${score}.`)
        : unmet(`${score}, and need ${right}. Reset and try again.`);
    },
  };
}

/** `attempts` has the run on screen first, so that its feedback is the one shown. */
export async function gradeGoal(goal: Goal, attempts: Attempt[]): Promise<GoalStatus> {
  const fitting = attempts.filter(
    ({ variant, driver }) =>
      variant === (goal.variant ?? variant) &&
      (driver === 'live' || driver === (goal.driver ?? driver)),
  );
  const grades = await Promise.all(
    fitting.map((attempt) =>
      goal.check(
        attempt,
        attempts.filter((other) => other !== attempt),
      ),
    ),
  );
  const onScreen = fitting[0] === attempts[0] ? grades[0] : undefined;
  return { label: goal.label, grade: grades.find((grade) => grade?.met) ?? onScreen };
}
