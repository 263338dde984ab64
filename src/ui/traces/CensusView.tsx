import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Census } from '../../traces/census.ts';
import { FINDINGS, type FindingKind } from '../../traces/findings.ts';
import { totalsOf, UNAVAILABLE } from '../../traces/report.ts';
import { categoryOf } from '../../traces/timeline.ts';
import { BarTable } from '../charts/BarTable.tsx';
import { LineChart } from '../charts/LineChart.tsx';
import { download } from '../download.ts';
import { useObserved } from '../observable.ts';
import { formatInteger } from '../text/numbers.ts';
import { siteUrl } from '../url.ts';
import { place, showCalls } from './place.ts';
import { traces } from './store.ts';
import type { TraceReader } from './worker.ts';

const MAX_BARS = 40;

interface Props {
  reader: Remote<TraceReader>;
  /** The open session's census. Without it, all the sessions are counted. */
  own?: Census;
}

export function CensusView({ reader, own }: Props) {
  const { sessions = [] } = useObserved(traces);
  const countsAllSessions = useObserved(place).countsAllSessions || !own;
  const [everything, setEverything] = useState<Census>();
  useEffect(() => {
    if (countsAllSessions) void reader.census(true).then(setEverything);
  }, [reader, countsAllSessions]);
  const all = countsAllSessions ? everything : undefined;
  const census = all ?? own;
  if (!census) return <p className="muted">Counting the calls…</p>;
  const save = async (format: 'csv' | 'json') =>
    download(
      `census.${format}`,
      await reader.export(Boolean(all), format),
      format === 'csv' ? 'text/csv' : 'application/json',
    );

  return (
    <div className="stack loose">
      <dl className="totals">
        {totalsOf(census).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {census.callsAreLowerBound && (
        <p className="alert" data-tone="ask">
          A subagent’s file or part of a transcript is missing, so there were more calls than these.
        </p>
      )}
      <div className="columns">
        <BarTable
          caption="Calls by tool"
          bars={Object.entries(census.toolCalls)
            .slice(0, MAX_BARS)
            .map(([label, value]) => ({
              label,
              value,
              text: formatInteger(value),
              tone: categoryOf(label),
            }))}
        />
        {census.context ? (
          <LineChart
            caption={`Context in each request, in tokens${census.estimate ? ' (≈)' : ''}`}
            unit="Request"
            format={formatInteger}
            series={[{ label: 'Tokens', values: census.context }]}
          />
        ) : (
          <p className="muted">Context growth is {UNAVAILABLE}: this file records no usage.</p>
        )}
      </div>
      <table className="data-table">
        <thead>
          <tr>
            <th>Finding</th>
            <th>Calls</th>
            <th>To learn more</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(FINDINGS).map(([kind, { title, lesson }]) => {
            const ids = census.findings[kind as FindingKind];
            return (
              <tr key={kind}>
                <td>{title}</td>
                <td>
                  {ids?.length && !all ? (
                    <button className="link-button" onClick={() => showCalls(title, ids)}>
                      Show {formatInteger(ids.length)}
                    </button>
                  ) : ids ? (
                    formatInteger(ids.length)
                  ) : (
                    UNAVAILABLE
                  )}
                </td>
                <td>
                  <a
                    href={siteUrl(`/lessons/${lesson}/`)}
                    aria-label={`Lesson on ${title.toLowerCase()}`}
                  >
                    Lesson
                  </a>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="button-row">
        <button className="button" onClick={() => save('csv')}>
          Export as CSV
        </button>
        <button className="button" onClick={() => save('json')}>
          Export as JSON
        </button>
        {own && sessions.length > 1 && (
          <label className="check">
            <input
              type="checkbox"
              checked={countsAllSessions}
              onChange={({ target }) => place.set({ countsAllSessions: target.checked })}
            />{' '}
            Count all {sessions.length} sessions
          </label>
        )}
      </div>
    </div>
  );
}
