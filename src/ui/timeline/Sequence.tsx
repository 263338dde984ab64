import type { CSSProperties } from 'react';
import type { Row } from '../../traces/timeline.ts';
import { ACTORS, arrowsOf, type Actor } from './arrows.ts';
import './sequence.css';

const TONES: Record<Actor, string> = {
  You: 'you',
  Harness: 'harness',
  Model: 'model',
  Tools: 'result',
};

const MAX_ROWS = 150;

/**
 * The sequence diagram of a run. It is marked up as a list, so a screen reader reads it in order.
 */
export function Sequence({ rows }: { rows: readonly Row[] }) {
  const arrows = arrowsOf(rows.slice(-MAX_ROWS));
  return (
    <div className="sequence">
      <div className="sequence-actors" aria-hidden="true">
        {ACTORS.map((actor) => (
          <span key={actor} data-tone={TONES[actor]}>
            {actor}
          </span>
        ))}
      </div>
      {rows.length > MAX_ROWS && <p className="muted">Only the latest steps are drawn.</p>}
      <ol aria-label="Messages, in order">
        {arrows.map(({ from, to, label, tone = '', depth, parallel }, index) => {
          const [start, end] = [ACTORS.indexOf(from), ACTORS.indexOf(to)];
          const style = {
            '--from': Math.min(start, end),
            '--span': Math.abs(end - start) || 1,
          } as CSSProperties;
          return (
            <li
              key={index}
              data-nested={depth > 0 || undefined}
              data-parallel={parallel || undefined}
            >
              {parallel && !arrows[index - 1]?.parallel && <small>At the same time</small>}
              <span
                style={style}
                data-tone={tone}
                data-way={end > start ? 'right' : end < start ? 'left' : 'self'}
              >
                <span className="sr-only">
                  {from} to {to}:{' '}
                </span>
                {label}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
