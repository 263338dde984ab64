import type { PredictionStatus } from '../../../course/grading/predictions.ts';
import { Button } from '../../controls/Button.tsx';
import { Pill } from '../../controls/Pill.tsx';
import { useHydrated } from '../../observable.ts';
import { Prose } from '../../text/Prose.tsx';
import { useSandbox } from '../context.ts';
import { useAutoFocus } from './focus.ts';

export function PredictionCard({
  prediction: { id, question, options, guess, answer, because },
}: {
  prediction: PredictionStatus;
}) {
  const { store } = useSandbox();
  const hydrated = useHydrated();
  const card = useAutoFocus<HTMLDivElement>(answer === undefined);

  if (answer !== undefined) {
    const right = guess === answer;
    return (
      <div className="prediction stack" data-settled>
        <div className="button-row">
          <Pill
            tone={guess === undefined ? undefined : right ? 'allow' : 'deny'}
            label={
              guess === undefined ? 'no prediction' : right ? 'you were right' : 'not this time'
            }
          />
          <span className="muted">
            <Prose text={question} />
          </span>
        </div>
        <p>
          {guess !== undefined && !right && (
            <>
              You said “<Prose text={guess} />
              ”. The answer:{' '}
            </>
          )}
          <strong>
            <Prose text={answer.replace(/\.?$/, '.')} />
          </strong>{' '}
          <Prose text={because ?? ''} />
        </p>
      </div>
    );
  }
  return (
    <div
      className="prediction stack"
      ref={card}
      tabIndex={-1}
      role="group"
      aria-label="Prediction"
      data-prediction={id}
    >
      <p>
        <span className="prediction-label">Predict</span>{' '}
        <strong>
          <Prose text={question} />
        </strong>
      </p>
      <div className="button-row">
        {options.map((option) => (
          <Button
            key={option}
            aria-pressed={option === guess}
            unavailable={!hydrated}
            onClick={() => store.act({ type: 'guess', id, option })}
          >
            <span>
              <Prose text={option} />
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
}
