import { formatInteger } from '../text/numbers.ts';
import { Prose } from '../text/Prose.tsx';
import type { Tone } from './Block.tsx';

interface Segment {
  tone: Tone;
  value: number;
}

export interface BarRow {
  label: string;
  segments: Segment[];
  /** `current` draws the eye to the row. `absent` keeps its place, but hides it. */
  state?: 'current' | 'absent';
}

export const tokens = (count: number) => `≈\u00a0${formatInteger(count)}\u00a0tokens`;

const totalOf = ({ segments }: BarRow) => segments.reduce((sum, { value }) => sum + value, 0);

/** Amounts of tokens, all drawn to one scale. The longest fills the width unless `max` is given. */
export function Bars({ rows, max }: { rows: BarRow[]; max?: number }) {
  const scale = max ?? Math.max(...rows.map(totalOf));
  return (
    <ul className="figure-bars">
      {rows.map((row) => (
        <li key={row.label} data-state={row.state}>
          <span>
            <Prose text={row.label} />
          </span>
          <span className="muted">{tokens(totalOf(row))}</span>
          <span className="figure-bar" aria-hidden="true">
            {row.segments.map(({ tone, value }, index) => (
              <span key={index} data-tone={tone} style={{ width: `${(100 * value) / scale}%` }} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Says what each colour stands for. */
export function Legend({ items }: { items: [Tone, string][] }) {
  return (
    <ul className="figure-legend" aria-label="Colours">
      {items.map(([tone, label]) => (
        <li key={label} data-tone={tone}>
          {label}
        </li>
      ))}
    </ul>
  );
}
