import { Prose } from '../text/Prose.tsx';
import type { Tone } from './Block.tsx';

export interface Span {
  label: string;
  tone: Tone;
  from: number;
  to: number;
}

interface Props {
  spans: Span[];
  /** The time at the right-hand edge. */
  end: number;
  /** The labels along the axis, evenly spaced. */
  ticks: string[];
}

/** What happens when. Time runs from left to right, so spans that overlap happen at once. */
export function Schedule({ spans, end, ticks }: Props) {
  const share = (time: number) => `${(100 * time) / end}%`;
  return (
    <div className="schedule">
      <ol>
        {spans.map(({ label, tone, from, to }, index) => (
          <li key={index}>
            <span>
              <Prose text={label} />
            </span>
            <span className="figure-bar" aria-hidden="true">
              <span data-tone={tone} style={{ marginLeft: share(from), width: share(to - from) }} />
            </span>
          </li>
        ))}
      </ol>
      <p aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </p>
    </div>
  );
}
