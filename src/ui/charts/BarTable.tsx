import type { ReactNode } from 'react';
import './charts.css';

export interface Bar {
  label: string;
  value: number;
  text: ReactNode;
  tone: string;
}

/** A bar chart that is also an HTML table, so that a screen reader can read it. */
export function BarTable({ caption, bars, max }: { caption: string; bars: Bar[]; max?: number }) {
  const scale = max ?? Math.max(1, ...bars.map(({ value }) => value));
  return (
    <table className="bars">
      <caption>{caption}</caption>
      <tbody>
        {bars.map(({ label, value, text, tone }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span className="bar-track">
                <span
                  data-tone={tone}
                  style={{ width: `${Math.min(100, (100 * value) / scale)}%` }}
                />
              </span>
              <span className="bar-value">{text}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
