// A prediction asks the learner what will happen before the run shows it. This module reports how
// predictions stand, and has the ready-made ones that many exercises share.
import { isRefusal } from '../../agent/result.ts';
import type { Call } from '../../agent/conversation.ts';
import { counted } from '../../text/counted.ts';
import type { Attempt, Prediction } from './attempt.ts';
import { met, unmet, type Goal } from './goals.ts';

export interface PredictionStatus {
  id: string;
  question: string;
  options: string[];
  guess?: string;
  /** The option that came true. It is missing until the run has shown it. */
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

/** A guess counts only if its prediction has come up, and the run has not yet shown the answer. */
export function acceptsGuess(attempt: Attempt, id: string, option: string): boolean {
  const prediction = predictionsOf(attempt).find((status) => status.id === id);
  return (
    prediction !== undefined &&
    prediction.answer === undefined &&
    prediction.options.includes(option)
  );
}

function wasCutShort({ stopped, calls }: Attempt): boolean {
  const { failure } = calls.at(-1)?.result ?? {};
  return stopped && (failure === 'rejected' || failure === 'interrupted');
}

/**
 * Makes a goal that is met when every prediction was made in time, and at least `right` came true.
 */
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
        return unmet(
          'The run showed an answer before you had predicted it. Press Back until the question is open again, and choose an option.',
        );
      }
      if (settled.length === 0 || settled.length < attempt.predictions.length) {
        return wasCutShort(attempt)
          ? unmet(
              'The agent was stopped before every prediction had come up. Press Back, and let its calls run.',
            )
          : undefined;
      }
      const hits = settled.filter(({ guess, answer }) => guess === answer).length;
      const score = `You got ${hits} of ${counted(settled.length, 'prediction')} right`;
      return hits >= right
        ? met(`${score}.`)
        : unmet(
            `${score}, and this goal needs ${right}. Read the explanations, then press Reset to try again.`,
          );
    },
  };
}

export const VERDICT_LABELS = {
  allow: 'It runs unasked',
  ask: 'It asks',
  deny: 'It is denied',
} as const;

interface AboutCall {
  id: string;
  question: string;
  /** The position of the call in the run, counting from 0. */
  call: number;
}

/** Asks what a call's result will be. The question appears once the model has made the call. */
export function predictResult({
  call,
  answer,
  because,
  ...rest
}: AboutCall & {
  options: string[];
  answer(call: Required<Pick<Call, 'result'>> & Call): string;
  because: string;
}): Prediction {
  return {
    ...rest,
    when: (run) => call < run.calls.length,
    answer(run) {
      const made = run.calls[call];
      return made?.result && answer({ ...made, result: made.result });
    },
    because(run) {
      return isRefusal(run.calls[call]?.result)
        ? 'The call was stopped before it could run.'
        : because;
    },
  };
}

/** Asks what a call's verdict will be. The question appears once the model has made the call. */
export function predictVerdict(
  { call, ...rest }: AboutCall,
  options: string[] = Object.values(VERDICT_LABELS),
): Prediction {
  return {
    ...rest,
    options,
    when: (run) => call < run.calls.length,
    answer(run) {
      const { decision, result } = run.calls[call] ?? {};
      return decision ? VERDICT_LABELS[decision.verdict] : result && 'It fails before any decision';
    },
    because(run) {
      const { decision, result } = run.calls[call] ?? {};
      if (!decision) return result?.output ?? '';
      return decision.reason && !decision.stagesOf
        ? `That is because ${decision.reason}.`
        : decision.summary;
    },
  };
}
