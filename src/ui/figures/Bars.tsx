import type { ContextSize } from '../../models/cost/meter.ts';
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

export const contextSegments = (size: ContextSize): Segment[] => [
  { tone: 'setup', value: size.system + size.tools },
  { tone: 'you', value: size.user },
  { tone: 'model', value: size.model },
  { tone: 'result', value: size.results },
];

const CONTEXT_LABELS: [Tone, string][] = [
  ['setup', 'system prompt and tools'],
  ['you', 'your message'],
  ['model', 'the model’s calls'],
  ['result', 'results'],
];

/** Says what each colour stands for. By default, these are the parts of a request. */
export function Legend({ items = CONTEXT_LABELS }: { items?: [Tone, string][] }) {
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
