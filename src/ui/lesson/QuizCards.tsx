import { useState } from 'react';
import type { SolvedQuestion } from '../../course/quiz.ts';
import { Button } from '../controls/Button.tsx';
import { Pill } from '../controls/Pill.tsx';
import { useHydrated } from '../observable.ts';
import { Prose } from '../text/Prose.tsx';

type Card = SolvedQuestion & { link?: { href: string; label: string } };

export function QuizCards({ cards }: { cards: Card[] }) {
  const [guesses, setGuesses] = useState<Record<number, string>>({});
  const hydrated = useHydrated();
  const right = cards.filter(({ answer }, index) => guesses[index] === answer).length;
  const finished = Object.keys(guesses).length === cards.length;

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
                  onClick={() => setGuesses({ ...guesses, [index]: option })}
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
          <Button onClick={() => setGuesses({})}>Try again</Button>
        </p>
      )}
    </div>
  );
}
