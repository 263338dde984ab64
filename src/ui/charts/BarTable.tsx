import type { ReactNode } from 'react';
import './charts.css';

export interface Bar {
  label: string;
  value: number;
  text: ReactNode;
  tone: string;
}

/** A bar chart that is its own table. */
export function BarTable({ caption, bars, most }: { caption: string; bars: Bar[]; most?: number }) {
  const scale = most ?? Math.max(1, ...bars.map(({ value }) => value));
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
