import './charts.css';

export interface Series {
  label: string;
  values: number[];
}

interface Props {
  caption: string;
  /** What each point along the bottom is, such as "Request". */
  unit: string;
  series: Series[];
  format(value: number): string;
}

const MAX_POINTS = 200;
/** Each line differs in its dashes as well as its colour. */
const STYLES = [
  ['custom', ''],
  ['web', '7 4'],
  ['search', '2 4'],
  ['mcp', '10 3 2 3'],
  ['notebook', '4 2'],
];
const styleOf = (index: number) => {
  const [tone, dashes] = STYLES[index % STYLES.length] ?? [];
  return { 'data-tone': tone, strokeDasharray: dashes };
};

export function LineChart({ caption, unit, series, format }: Props) {
  const length = Math.max(1, ...series.map(({ values }) => values.length));
  const stride = Math.ceil(length / MAX_POINTS);
  const shown = Array.from({ length }, (_, index) => index).filter(
    (index) => index % stride === 0 || index === length - 1,
  );
  const top =
    Math.max(...series.flatMap(({ values }) => shown.map((index) => values[index] ?? 0))) || 1;
  const points = (values: number[]) =>
    shown
      .flatMap((index) =>
        index < values.length
          ? `${(100 * index) / Math.max(1, length - 1)},${100 - (100 * (values[index] ?? 0)) / top}`
          : [],
      )
      .join(' ');

  return (
    <figure className="chart">
      <figcaption>{caption}</figcaption>
      <div className="chart-plot" aria-hidden="true">
        <div className="chart-y">
          <span>{format(top)}</span>
          <span>{format(top / 2)}</span>
          <span>0</span>
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M0 0H100M0 50H100M0 100H100" />
          {series.map(({ label, values }, index) => (
            <polyline
              key={label}
              points={`${points(values.slice(0, 1))} ${points(values)}`}
              {...styleOf(index)}
            />
          ))}
        </svg>
        <div className="chart-x">
          <span>{unit} 1</span>
          <span>{length}</span>
        </div>
      </div>
      {series.length > 1 && (
        <p className="chart-legend" aria-hidden="true">
          {series.map(({ label }, index) => (
            <span key={label}>
              <svg width="28" height="8">
                <polyline points="0,4 28,4" {...styleOf(index)} />
              </svg>
              {label}
            </span>
          ))}
        </p>
      )}
      <details>
        <summary>As a table</summary>
        <div className="chart-table" tabIndex={0} role="group" aria-label={caption}>
          <table className="data-table">
            <thead>
              <tr>
                <th>{unit}</th>
                {series.map(({ label }) => (
                  <th key={label}>{label}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((index) => (
                <tr key={index}>
                  <td>{index + 1}</td>
                  {series.map(({ label, values }) => (
                    <td key={label}>{index < values.length ? format(values[index] ?? 0) : ''}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </figure>
  );
}
