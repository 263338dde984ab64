import { useState } from 'react';
import type { SolvedQuestion } from '../../course/quiz.ts';
import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import { Pill } from '../controls/Pill.tsx';
import { useHydrated, useObserved } from '../observable.ts';
import { openDrafts } from '../saving/drafts.ts';
import { ValueSaveBar } from '../saving/ValueSaveBar.tsx';
import { Prose } from '../text/Prose.tsx';

type Card = SolvedQuestion & { link?: { href: string; label: string } };

/** An answer is stored under its question, so that adding a question disturbs no other. */
export function QuizCards({ id, cards }: { id: string; cards: Card[] }) {
  const [answers] = useState(() =>
    openDrafts(id, (all) => counted(Object.keys(all).length, 'answer')),
  );
  const stored = useObserved(answers).value;
  const hydrated = useHydrated();
  const guesses = cards.map(({ question, options }) =>
    options.find((it) => it === stored[question]),
  );
  const right = cards.filter(({ answer }, index) => guesses[index] === answer).length;
  const finished = !guesses.includes(undefined);
  const tryAgain = () =>
    answers.replace(
      Object.fromEntries(cards.map(({ question }) => [question, undefined])),
      'reset',
    );

  return (
    <div className="app stack" data-quiz>
      {cards.map(({ question, options, answer, because, link }, index) => {
        const guess = guesses[index];
        return (
          <div
            className="frame padded stack"
            key={question}
            role="group"
            aria-label={`Question ${index + 1}`}
          >
            <p>
              <Prose text={question} />
            </p>
            <div className="button-row">
              {options.map((option) => (
                <Button
                  key={option}
                  aria-pressed={guess === option}
                  unavailable={!hydrated || (guess !== undefined && guess !== option)}
                  onClick={() => answers.change({ [question]: option })}
                >
                  <span>
                    <Prose text={option} />
                  </span>
                </Button>
              ))}
            </div>
            <p role="status" className={guess ? undefined : 'sr-only'}>
              {guess && (
                <>
                  <Pill
                    tone={guess === answer ? 'allow' : 'deny'}
                    label={guess === answer ? 'right' : 'not this time'}
                  />{' '}
                  {guess !== answer && (
                    <strong>
                      <Prose text={`${answer}. `} />
                    </strong>
                  )}
                  <Prose text={because} /> {link && <a href={link.href}>{link.label}</a>}
                </>
              )}
            </p>
          </div>
        );
      })}
      {finished && (
        <p className="button-row">
          <strong>
            You got {right} of {cards.length} right.
          </strong>
          <Button onClick={tryAgain}>Try again</Button>
        </p>
      )}
      <ValueSaveBar of={answers} />
    </div>
  );
}
